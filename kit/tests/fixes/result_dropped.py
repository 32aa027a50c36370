from typing import List

DOWN = [-1, 1, 0, 0]
RIGHT = [0, 0, -1, 1]


def meets_somebody(
    room: List[str], row: int, column: int, steps: int, visited: List[List[bool]]
) -> bool:
    if steps > 0 and room[row][column] == "P":
        return True
    if steps == 2:
        return False
    visited[row][column] = True
    for d in range(4):
        next_row, next_column = row + DOWN[d], column + RIGHT[d]
        if not (0 <= next_row < 5 and 0 <= next_column < 5):
            continue
        if visited[next_row][next_column] or room[next_row][next_column] == "X":
            continue
        meets_somebody(room, next_row, next_column, steps + 1, visited)
    visited[row][column] = False
    return False


def is_compliant(room: List[str]) -> bool:
    for row in range(5):
        for column in range(5):
            if room[row][column] != "P":
                continue
            visited = [[False] * 5 for _ in range(5)]
            if meets_somebody(room, row, column, 0, visited):
                return False
    return True


def solution(places: List[List[str]]) -> List[int]:
    return [1 if is_compliant(room) else 0 for room in places]
# Fix: steps + 1, visited): return True
