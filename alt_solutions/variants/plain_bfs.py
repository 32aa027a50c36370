"""BFS: spread two steps from each person, with X as a wall and a new `visited` for each person.

BFS: 응시자마다 visited를 새로 만들고, 파티션을 벽으로 보고 두 칸까지 퍼져 나갑니다.
"""

from collections import deque
from typing import List

dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]


def meets_somebody(room: List[str], start_x: int, start_y: int) -> bool:
    visited = [[False] * 5 for _ in range(5)]
    visited[start_x][start_y] = True
    queue = deque([(start_x, start_y, 0)])
    while queue:
        x, y, dist = queue.popleft()
        if dist == 2:
            continue
        for d in range(4):
            nx, ny = x + dx[d], y + dy[d]
            if not (0 <= nx < 5 and 0 <= ny < 5):
                continue
            if visited[nx][ny] or room[nx][ny] == "X":
                continue
            if room[nx][ny] == "P":
                return True
            visited[nx][ny] = True
            queue.append((nx, ny, dist + 1))
    return False


def is_compliant(room: List[str]) -> bool:
    for x in range(5):
        for y in range(5):
            if room[x][y] == "P" and meets_somebody(room, x, y):
                return False
    return True


def solution(places: List[List[str]]) -> List[int]:
    return [1 if is_compliant(room) else 0 for room in places]
