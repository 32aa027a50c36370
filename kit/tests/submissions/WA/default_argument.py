dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]

from collections import deque

def bfs(p, r, c):
    seen = [[False] * 5 for _ in range(5)]
    seen[r][c] = True
    q = deque([(r, c, 0)])
    while q:
        x, y, d = q.popleft()
        if d == 2:
            continue
        for k in range(4):
            nx, ny = x + dx[k], y + dy[k]
            if 0 <= nx < 5 and 0 <= ny < 5 and not seen[nx][ny] and p[nx][ny] != 'X':
                if p[nx][ny] == 'P':
                    return False
                seen[nx][ny] = True
                q.append((nx, ny, d + 1))
    return True

def solution(places, answer=[]):
    for p in places:
        ok = 1
        for r in range(5):
            for c in range(5):
                if p[r][c] == 'P' and not bfs(p, r, c):
                    ok = 0
        answer.append(ok)
    return answer

print(solution([["POOOP","OXXOX","OPXPX","OOXOX","POXXP"],["POOPX","OXPXP","PXXXO","OXXXO","OOOPP"],["PXOPX","OXOXP","OXPOX","OXXOP","PXPOX"],["OOOXX","XOOOX","OOOXX","OXOOX","OOOOO"],["PXPXP","XPXPX","PXPXP","XPXPX","PXPXP"]]))  # [1, 0, 1, 1, 1]
# Judge says: "without_test_code": {"removed_lines": [33], "verdict": "AC"
