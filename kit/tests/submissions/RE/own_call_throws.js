function solution(places) {
  return places.map((room) => {
    const person = (r, c) => (r >= 0 && r < 5 && room[r][c] === "P" ? 1 : 0);
    for (let r = 0; r < 5; r++) {
      for (let c = 0; c < 5; c++) {
        const near = person(r - 1, c) + person(r + 1, c) + person(r, c - 1) + person(r, c + 1);
        if (room[r][c] !== "X" && person(r, c) + near > 1) return 0;
      }
    }
    return 1;
  });
}

console.log(solution([["POOOP", "OXXOX"]]));
// Judge says: "line": 14,
// Judge says: "without_test_code": {"removed_lines": [14], "verdict": "AC"
