// BFS: spread two steps from each person, with X as a wall and a new `visited` for each person.
// BFS: 응시자마다 visited를 새로 만들고, 파티션을 벽으로 보고 두 칸까지 퍼져 나갑니다.

const dx = [-1, 1, 0, 0];
const dy = [0, 0, -1, 1];

/** @type {(room: string[], startX: number, startY: number) => boolean} */
function meetsSomebody(room, startX, startY) {
  /** @type {boolean[][]} */
  const visited = Array.from({ length: 5 }, () => Array(5).fill(false));
  visited[startX][startY] = true;
  const queue = [[startX, startY, 0]];
  for (let head = 0; head < queue.length; head++) {
    const [x, y, dist] = queue[head];
    if (dist === 2) continue;
    for (let d = 0; d < 4; d++) {
      const nx = x + dx[d];
      const ny = y + dy[d];
      if (nx < 0 || nx >= 5 || ny < 0 || ny >= 5) continue;
      if (visited[nx][ny] || room[nx][ny] === "X") continue;
      if (room[nx][ny] === "P") return true;
      visited[nx][ny] = true;
      queue.push([nx, ny, dist + 1]);
    }
  }
  return false;
}

/** @param {string[]} room */
function isCompliant(room) {
  for (let x = 0; x < 5; x++) {
    for (let y = 0; y < 5; y++) {
      if (room[x][y] === "P" && meetsSomebody(room, x, y)) return false;
    }
  }
  return true;
}

/** @param {string[][]} places */
function solution(places) {
  return places.map((room) => (isCompliant(room) ? 1 : 0));
}
