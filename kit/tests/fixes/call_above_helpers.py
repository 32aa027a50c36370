from collections import deque

def solution(places):
    answer = []
    for place in places:
        answer.append(check(place))
    return answer

print(solution([["POOOP", "OXXOX", "OPXPX", "OOXOX", "POXXP"], ["POOPX", "OXPXP", "PXXXO", "OXXXO", "OOOPP"], ["PXOPX", "OXOXP", "OXPOX", "OXXOP", "PXPOX"], ["OOOXX", "XOOOX", "OOOXX", "OXOOX", "OOOOO"], ["PXPXP", "XPXPX", "PXPXP", "XPXPX", "PXPXP"]]))

dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]

def check(place):
    for i in range(5):
        for j in range(5):
            if place[i][j] == 'P' and not bfs(place, i, j):
                return 0
    return 1

def bfs(place, x, y):
    visited = [[False] * 5 for _ in range(5)]
    visited[x][y] = True
    q = deque([(x, y, 0)])
    while q:
        x, y, d = q.popleft()
        if d == 2:
            continue
        for k in range(4):
            nx, ny = x + dx[k], y + dy[k]
            if 0 <= nx < 5 and 0 <= ny < 5 and not visited[nx][ny]:
                if place[nx][ny] == 'P':
                    return False
                if place[nx][ny] == 'O':
                    visited[nx][ny] = True
                    q.append((nx, ny, d + 1))
    return True
# Fix: return answer\n\n\ndx = 
