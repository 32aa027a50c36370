function ok(p) {
  for (let i = 0; i < 5; i++) {
    for (let j = 0; j < 5; j++) {
      if (p[i][j] !== 'P') continue;
      if (j < 4 && p[i][j + 1] === 'P') return 0;
      if (i < 4 && p[i + 1][j] === 'P') return 0;
      if (j < 3 && p[i][j + 2] === 'P' && p[i][j + 1] === 'X') return 0;
      if (i < 3 && p[i + 2][j] === 'P' && p[i + 1][j] !== 'X') return 0;
      if (i < 4 && j < 4 && p[i + 1][j + 1] === 'P' && (p[i][j + 1] !== 'X' || p[i + 1][j] !== 'X')) return 0;
      if (i < 4 && j > 0 && p[i + 1][j - 1] === 'P' && (p[i][j - 1] !== 'X' || p[i + 1][j] !== 'X')) return 0;
    }
  }
  return 1;
}
function solution(places) {
  return places.map(ok);
}
// Fix: p[i][j + 1] !== 'X') return 0;\n      if (i < 3
