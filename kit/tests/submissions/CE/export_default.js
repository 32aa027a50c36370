function ok(room) {
  const at = (r, c) => (room[r]?.[c] === "P" ? 1 : 0);
  for (i = 0; i < 25; i++) {
    const r = Math.floor(i / 5), c = i % 5;
    if (room[r][c] !== "X" && at(r, c) + at(r - 1, c) + at(r + 1, c) + at(r, c - 1) + at(r, c + 1) > 1) return 0;
  }
  return 1;
}
export default function solution(places) {  // the mistake
  return places.map(ok);
}
// Judge says: Remove the export
