dx = [-1, 0, 1, 0]
dy = [0, 1, 0, -1]
def dfs(room, x, y, sx, sy, depth, visited):
    if depth > 2:
        return True
    if (x, y) != (sx, sy) and room[x][y] == 'P':
        return False
    for k in range(4):
        nx, ny = x + dx[k], y + dy[k]
        if 0 <= nx < 5 and 0 <= ny < 5 and room[nx][ny] != 'X' and not visited[nx * 5 + ny]:
            visited[nx * 5 + ny] = True
            if not dfs(room, nx, ny, sx, sy, depth + 1, visited):
                return False
    return True
def solution(places):
    answer = []
    for room in places:
        ok = 1
        for r in range(5):
            for c in range(5):
                if room[r][c] == 'P':
                    visited = [False] * 25
                    if not dfs(room, r, c, r, c, 0, visited):
                        ok = 0
        answer.append(ok)
    return answer
# Fix: return False\n            visited[nx * 5 + ny] = False
