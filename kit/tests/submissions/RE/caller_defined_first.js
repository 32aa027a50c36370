function solution(places) {
  return places.map((room) => room[4].length);
}
function main() { runExample(); }
function runExample() { console.log(solution([["P"]])); }
main();  // the mistake
// Judge says: "removed_lines": [6], "verdict": "WA"
