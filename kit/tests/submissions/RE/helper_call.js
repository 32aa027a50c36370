const check = (room) =>
  room[4][0] === "P" ? 0 : 1;
function solution(places) {
  return places.map(check);
}
console.log(check(["POOOP"]));
// Judge says: Line 2: Uncaught exception TypeError
// Judge says: Line 6: This top-level line was running.
