// Judge says: keeps state
// Judge says: Line 16: Uncaught exception
const solution = (places) => {
  if (typeof answer === "undefined") answer = [];
  for (room of places) {
    const at = (r, c) => (room[r] || "")[c] === "P";
    ok = 1;
    for (r = 0; r < 5; r++)
      for (c = 0; c < 5; c++)
        if (room[r][c] !== "X" && at(r, c) + at(r - 1, c) + at(r + 1, c) + at(r, c - 1) + at(r, c + 1) > 1) ok = 0;
    answer.push(ok);
  }
  return answer;
};
const places = [];
console.log(solution(example));
