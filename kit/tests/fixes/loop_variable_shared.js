const dx = [0, 1, -1, 0, 0];
const dy = [0, 0, 0, 1, -1];

function people(room, x, y) {
  let count = 0;
  for (i = 0; i < 5; i++) {
    if ((room[x + dx[i]] || "")[y + dy[i]] === "P") count++;
  }
  return count;
}

function solution(places) {
  return places.map((room) => {
    for (i = 0; i < 5; i++) {
      for (let j = 0; j < 5; j++) {
        if (room[i][j] !== "X" && people(room, i, j) > 1) return 0;
      }
    }
    return 1;
  });
}
// Fix: for (i2 = 0; i2 < 5; i2++) {
