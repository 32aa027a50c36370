import io, sys
sys.stdout = io.TextIOWrapper(sys.stdout.detach(), encoding="utf-8")
input = open(0).readline
from collections import deque
dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]
def bfs(room, r, c):
    visited = [[False] * 5 for _ in range(5)]
    visited[r][c] = True
    q = deque([(r, c, 0)])
    while q:
        x, y, d = q.popleft()
        if d == 3:
            continue
        for k in range(4):
            nx, ny = x + dx[k], y + dy[k]
            if 0 <= nx < 5 and 0 <= ny < 5 and not visited[nx][ny]:
                if room[nx][ny] == 'P':
                    return False
                if room[nx][ny] == 'O':
                    visited[nx][ny] = True
                    q.append((nx, ny, d + 1))
    return True
def solution(places):
    answer = []
    for room in places:
        ok = 1
        for r in range(5):
            for c in range(5):
                if room[r][c] == 'P' and not bfs(room, r, c):
                    ok = 0
        answer.append(ok)
    return answer
# Fix: if d == 2:
