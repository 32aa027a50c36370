from collections import deque

dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]


def bfs(place):
    starts = [(i, j) for i in range(5) for j in range(5) if place[i][j] == "P"]
    visited = [[0] * 5 for _ in range(5)]
    for sx, sy in starts:
        q = deque([(sx, sy, 0)])
        while q:
            x, y, d = q.popleft()
            visited[x][y] = 1
            if d == 2:
                continue
            for k in range(4):
                nx, ny = x + dx[k], y + dy[k]
                if 0 <= nx < 5 and 0 <= ny < 5 and not visited[nx][ny]:
                    if place[nx][ny] == "P":
                        return 0
                    if place[nx][ny] == "O":
                        q.append((nx, ny, d + 1))
    return 1


def solution(places):
    return [bfs(place) for place in places]
# Fix: in starts:\n        visited = 
