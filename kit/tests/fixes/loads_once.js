Object.defineProperty(Array.prototype, "total", {
  value() {
    return this.reduce((a, b) => a + b, 0);
  },
});
function solution(places) {
  return places.map((room) => {
    const at = (r, c) => (room[r]?.[c] === "P" ? 1 : 0);
    for (let r = 0; r < 5; r++) {
      for (let c = 0; c < 5; c++) {
        let n = 0;
        for (const [a, b] of [[0, 0], [-1, 0], [1, 0], [0, -1], [0, 1]]) n += at(r + a, c + b);
        if (room[r][c] !== "X" && n > 2) return 0;
      }
    }
    return 1;
  });
}
// Fix: n >= 2
