function people(place, x, y) {
  let count = place[x][y] === "P" ? 1 : 0;
  if (x - 1 > 0 && place[x - 1][y] === "P") count++;
  if (y - 1 > 0 && place[x][y - 1] === "P") count++;
  if (x + 1 < 5 && place[x + 1][y] === "P") count++;
  if (y + 1 < 5 && place[x][y + 1] === "P") count++;
  return count;
}

function solution(places) {
  const answer = [];
  for (const place of places) {
    let result = 1;
    for (let x = 0; x < 5; x++) {
      for (let y = 0; y < 5; y++) {
        if (place[x][y] !== "X" && people(place, x, y) > 1) result = 0;
      }
    }
    answer.push(result);
  }
  return answer;
}
// Fix: y - 1 >= 0
