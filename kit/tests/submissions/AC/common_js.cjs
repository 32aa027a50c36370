const STEPS = [[0, 0], [1, 0], [-1, 0], [0, 1], [0, -1]];
const isCrowded = (room, r, c) =>
  room[r][c] !== "X" && STEPS.filter(([a, b]) => room[r + a]?.[c + b] === "P").length > 1;
function solution(places) {
  return places.map((room) => +!room.some((row, r) => [...row].some((_, c) => isCrowded(room, r, c))));
}
module.exports = solution;
