const dx = [-1, 1, 0, 0];
const dy = [0, 0, -1, 1];

function bfs(room, sx, sy) {
  const seen = new Set([`${sx},${sy}`]);
  const queue = [[sx, sy, 0]];
  while (queue.length) {
    const [x, y, d] = queue.shift();
    if (d > 2) continue;
    for (let k = 0; k < 4; k++) {
      const nx = x + dx[k];
      const ny = y + dy[k];
      if (nx < 0 || nx >= 5 || ny < 0 || ny >= 5) continue;
      const key = `${nx},${ny}`;
      if (seen.has(key) || room[nx][ny] === 'X') continue;
      if (room[nx][ny] === 'P') return false;
      seen.add(key);
      queue.push([nx, ny, d + 1]);
    }
  }
  return true;
}

function solution(places) {
  return places.map((place) => {
    const room = place.join("/").split(/[/,]/);
    for (let i = 0; i < 5; i++) {
      for (let j = 0; j < 5; j++) {
        if (room[i][j] === 'P' && !bfs(room, i, j)) return 0;
      }
    }
    return 1;
  });
}
// Fix: d >= 2
