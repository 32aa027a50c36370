Object.defineProperty(Array.prototype, "total", {
  value() {
    return this.reduce((a, b) => a + b, 0);
  },
});

function solution(places) {
  return places.map((room) => {
    let seen = 0;
    const at = (r, c) => (room[r]?.[c] === "P" ? 1 : 0);
    for (let r = 0; r < 5; r++) {
      for (let c = 0; c < 5; c++) {
        const near = [at(r, c), at(r - 1, c), at(r + 1, c), at(r, c - 1), at(r, c + 1)];
        if (room[r][c] !== "X" && near.total() > 1) return 0;
      }
    }
    return 1;
  });
}
// Judge says: "warnings": []
