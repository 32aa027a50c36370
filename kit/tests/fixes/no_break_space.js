function solution(places) {
  const dx = [-1, 1, 0, 0];
  const dy = [0, 0, -1, 1];
  const answer = [];
  for (const room of places) {
    let ok = 1;
    for (let i = 0; i < 5; i++) {
      for (let j = 0; j < 5; j++) {
        if (room[i][j] === 'X') continue;
        let count = room[i][j] === 'P' ? 1 : 0;
        for (let k = 0; k < 4; k++) {
          const x = i + dx[k];
          const y = j + dy[k];
          if (x < 0 || x >= 5 || y < 0 || y >= 5)
            break;
          if (room[x][y] === 'P') count++;
        }
        if (count >= 2) ok = 0;
      }
    }
    answer.push(ok);
  }
  return answer;
}
// Fix:             continue;
