const STEPS = [[0, 1], [1, 0], [0, -1], [-1, 0]];

function grade(room, seen) {
  for (let top = 0; top < 5; top++) {
    for (let left = 0; left < 5; left++) {
      if (room[top][left] !== "P") continue;
      const todo = [[top, left]];
      while (todo.length > 0) {
        const [a, b] = todo.shift();
        seen[a][b] = true;
        for (const [da, db] of STEPS) {
          const u = a + da, v = b + db;
          const cell = (room[u] || "")[v];
          if (!cell || cell === "X" || seen[u][v]) continue;
          if (Math.abs(u - top) + Math.abs(v - left) > 2) continue;
          if (cell === "P") return 0;
          todo.push([u, v]);
        }
      }
    }
  }
  return 1;
}

function solution(places) {
  const marks = [];
  for (const room of places) {
    let seen = room.map(() => [false, false, false, false, false]);
    marks.push(grade(room, seen));
  }
  return marks;
}
// Fix: continue;\n      seen = room.map
