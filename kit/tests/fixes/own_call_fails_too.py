from collections import deque

dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]


def bfs(place, sx, sy):
    visited = [[False] * 5 for _ in range(5)]
    visited[sx][sy] = True
    q = deque([(sx, sy, 0)])
    while q:
        x, y, d = q.popleft()
        if d == 3:
            continue
        for k in range(4):
            nx, ny = x + dx[k], y + dy[k]
            if nx < 0 or nx >= 5 or ny < 0 or ny >= 5:
                continue
            if visited[nx][ny] or place[nx][ny] == 'X':
                continue
            if place[nx][ny] == 'P':
                return False
            visited[nx][ny] = True
            q.append((nx, ny, d + 1))
    return True


def solution(places):
    answer = []
    for place in places:
        ok = 1
        for i in range(5):
            for j in range(5):
                if place[i][j] == 'P' and not bfs(place, i, j):
                    ok = 0
        answer.append(ok)
    return answer
print(solution(None))
# Fix: if d == 2:
