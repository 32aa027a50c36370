function solution(places) {
	const moves = [[0, 1], [1, 0], [0, -1], [-1, 0]]
	return places.map((place) => {
		let 안전 = 1
		function dfs(x, y, depth, visited) {
			if (depth === 2) return
			for (const [mx, my] of moves) {
				const nx = x + mx
				const ny = y + my
				if (nx < 0 || ny < 0 || nx > 4 || ny > 4) return
				if (visited.includes(nx * 5 + ny) || place[nx][ny] === "X") continue
				if (place[nx][ny] === "P") 안전 = 0
				dfs(nx, ny, depth + 1, [...visited, nx * 5 + ny])
			}
		}
		for (let i = 0; i < 25; i++) {
			if (place[Math.floor(i / 5)][i % 5] === "P") dfs(Math.floor(i / 5), i % 5, 0, [i])
		}
		return 안전
	})
}
// Fix: ny > 4) continue
