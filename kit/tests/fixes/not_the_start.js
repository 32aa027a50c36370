const dr = [-1, 1, 0, 0], dc = [0, 0, -1, 1];
function bfs(p, r, c) {
  const q = [[r, c]];
  while (q.length) {
    const [x, y] = q.shift();
    for (let i = 0; i < 4; i++) {
      const nr = x + dr[i], nc = y + dc[i];
      if (nr < 0 || nc < 0 || nr >= 5 || nc >= 5) continue;
      if (nr === r || nc === c) continue; // 출발점
      const d = Math.abs(nr - r) + Math.abs(nc - c);
      if (p[nr][nc] === 'P' && d <= 2) return false;
      if (p[nr][nc] === 'O' && d < 2) q.push([nr, nc]);
    }
  }
  return true;
}
function solution(places) {
  return places.map(p => {
    for (let r = 0; r < 5; r++) for (let c = 0; c < 5; c++) if (p[r][c] === 'P' && !bfs(p, r, c)) return 0;
    return 1;
  });
}
// Fix: if (nr === r && nc === c) continue
