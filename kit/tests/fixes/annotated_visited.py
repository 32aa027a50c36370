from collections import deque

DIRS: "list[tuple[int, int]]" = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def is_safe(place: list) -> bool:
    visited: list = [[False] * 5 for _ in range(5)]
    for i in range(5):
        for j in range(5):
            if place[i][j] != 'P':
                continue
            q: deque = deque([(i, j, 0)])
            visited[i][j] = True
            while q:
                x, y, d = q.popleft()
                if d == 2:
                    continue
                for dx, dy in DIRS:
                    nx, ny = x + dx, y + dy
                    if not (0 <= nx < 5 and 0 <= ny < 5):
                        continue
                    if visited[nx][ny] or place[nx][ny] == 'X':
                        continue
                    if place[nx][ny] == 'P':
                        return False
                    visited[nx][ny] = True
                    q.append((nx, ny, d + 1))
    return True


def solution(places: list) -> list:
    return [1 if is_safe(place) else 0 for place in places]
# Fix: continue\n            visited: list
