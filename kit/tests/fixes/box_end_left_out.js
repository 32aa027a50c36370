// The box between two people leaves out its last row and column: `<` for `<=`, twice.
function keepsRule(room) {
  const people = [];
  for (let r = 0; r < 5; r++) for (let c = 0; c < 5; c++) if (room[r][c] === "P") people.push([r, c]);
  for (const [r1, c1] of people) {
    for (const [r2, c2] of people) {
      const distance = Math.abs(r1 - r2) + Math.abs(c1 - c2);
      if (distance === 1) return 0;
      if (distance !== 2) continue;
      for (let r = Math.min(r1, r2); r < Math.max(r1, r2); r++)
        for (let c = Math.min(c1, c2); c < Math.max(c1, c2); c++)
          if (room[r][c] === "O") return 0;
    }
  }
  return 1;
}
function solution(places) {
  return places.map(keepsRule);
}
// Fix: r <= Math.max(r1, r2); r++)\n        for (let c = Math.min(c1, c2); c <= Math
