from collections import deque
visited = [[False] * 5 for _ in range(5)]
def bfs(p, sr, sc):
    visited[sr][sc] = True
    q = deque([(sr, sc, 0)])
    while q:
        r, c, d = q.popleft()
        if d >= 2:
            continue
        for dr, dc in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            nr, nc = r + dr, c + dc
            if 0 <= nr < 5 and 0 <= nc < 5 and not visited[nr][nc]:
                if p[nr][nc] == 'P':
                    return False
                if p[nr][nc] == 'O':
                    visited[nr][nc] = True
                    q.append((nr, nc, d + 1))
    return True
def solution(places):
    answer = []
    for p in places:
        ok = 1
        for i in range(5):
            for j in range(5):
                if p[i][j] == 'P':
                    visited = [[False] * 5 for _ in range(5)]
                    if not bfs(p, i, j):
                        ok = 0
        answer.append(ok)
    return answer
# Fix: global visited
