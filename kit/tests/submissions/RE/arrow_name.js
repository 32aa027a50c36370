const isCompliant = (room) => !room.some((row) => row.includes("PP"));

function solution(places) {
  return places.map((room) => (isCompliant(room) ? 1 : 0));
}

const rooms = [["POOOO", "POOOO", "OOOOO", "OOOOO", "OOOOO"]];
for (const room of rooms) {
  if (solution([room])[0] !== 0) throw new Error("test failed");  // the mistake
}
// Judge says: "without_test_code": {"removed_lines": [8, 9, 10], "verdict": "WA"
