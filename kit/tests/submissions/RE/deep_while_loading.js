const depth = (room) => 1 + depth(room);  // the mistake
function solution(places) {
  return [1, 1, 1, 1, 1];
}
if (solution) {
}
else {
}
console.log(depth(["POOOO"]));
console.log("never");
// Judge does not say: This top-level line
// Judge says: Check the code outside your functions
