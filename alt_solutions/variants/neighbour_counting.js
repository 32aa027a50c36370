// Neighbour counting: no cell but an X may have two people among itself and its four neighbours.
// 이웃 세기: 파티션이 아닌 칸에서 자신과 상하좌우에 응시자가 둘 이상이면 위반입니다.

/** @param {string[]} room */
function isCompliant(room) {
  /** @type {(r: number, c: number) => number} */
  const personAt = (r, c) => (r >= 0 && r < 5 && room[r][c] === "P" ? 1 : 0);
  for (let r = 0; r < 5; r++) {
    for (let c = 0; c < 5; c++) {
      const beside =
        personAt(r - 1, c) + personAt(r + 1, c) + personAt(r, c - 1) + personAt(r, c + 1);
      if (room[r][c] !== "X" && personAt(r, c) + beside > 1) return false;
    }
  }
  return true;
}

/** @param {string[][]} places */
function solution(places) {
  return places.map((room) => (isCompliant(room) ? 1 : 0));
}
