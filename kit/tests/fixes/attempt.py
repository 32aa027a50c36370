from collections import deque

dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]


def bfs(place, x, y, visited):
    q = deque([(x, y, 0)])
    visited[x][y] = True
    while q:
        x, y, dist = q.popleft()
        for k in range(4):
            nx, ny = x + dx[k], y + dy[k]
            if 0 <= nx < 5 and 0 <= ny < 5 and not visited[nx][ny] and dist < 2:
                visited[nx][ny] = True
                if place[nx][ny] == "P":
                    return False
                if place[nx][ny] == "O":
                    q.append((nx, ny, dist + 1))
    return True


def solution(places):
    answer = []
    for place in places:
        ok = 1
        visited = [[False] * 5 for _ in range(5)]
        for i in range(5):
            for j in range(5):
                if place[i][j] == "P":
                    if not bfs(place, i, j, visited):
                        ok = 0
        answer.append(ok)
    return answer
# Fix: == "P":\n                    visited =
