from collections import deque
from typing import List

DOWN = [-1, 1, 0, 0]
RIGHT = [0, 0, -1, 1]


def meets_somebody(room: List[str], start_row: int, start_column: int) -> bool:
    visited = [[False] * 5 for _ in range(5)]
    visited[start_row][start_column] = True
    queue = deque([(start_row, start_column, 0)])
    while queue:
        row, column, steps = queue.popleft()
        if steps == 2:
            continue
        for d in range(4):
            next_row, next_column = row + DOWN[d], column + RIGHT[d]
            if not (0 <= next_row < 5 and 0 <= next_column < 5):
                continue
            if visited[next_row][next_column] or room[next_row][next_column] == "X":
                continue
            if room[next_row][next_column] == "P":
                return True
            visited[next_row][next_column] = True
            queue.append((next_row, next_column, steps + 1))
    return False


def is_compliant(room: List[str]) -> bool:
    for row in range(5):
        for column in range(5):
            if room[row][column] == "P" and meets_somebody(room, row, column):
                return False
        return True


def solution(places: List[List[str]]) -> List[int]:
    return [1 if is_compliant(room) else 0 for room in places]
# Fix:             return False\n    return True\n
