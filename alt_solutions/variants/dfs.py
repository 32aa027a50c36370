"""DFS: walk up to two steps from each person, and unmark a cell on the way back.

DFS: 응시자마다 두 칸까지 들어가 보고, 돌아 나올 때 방문 표시를 지웁니다.
"""

from typing import List

dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]


def meets_somebody(room: List[str], x: int, y: int, depth: int, visited: List[List[bool]]) -> bool:
    if depth > 0 and room[x][y] == "P":
        return True
    if depth == 2:
        return False
    visited[x][y] = True
    for d in range(4):
        nx, ny = x + dx[d], y + dy[d]
        if not (0 <= nx < 5 and 0 <= ny < 5):
            continue
        if visited[nx][ny] or room[nx][ny] == "X":
            continue
        if meets_somebody(room, nx, ny, depth + 1, visited):
            return True
    visited[x][y] = False
    return False


def is_compliant(room: List[str]) -> bool:
    for x in range(5):
        for y in range(5):
            if room[x][y] != "P":
                continue
            visited = [[False] * 5 for _ in range(5)]
            if meets_somebody(room, x, y, 0, visited):
                return False
    return True


def solution(places: List[List[str]]) -> List[int]:
    return [1 if is_compliant(room) else 0 for room in places]
