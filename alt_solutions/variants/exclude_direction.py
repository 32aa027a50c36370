"""Exclude-direction: take one step, then a second in every direction but the way back.

방향 제외: 한 칸 간 뒤, 온 방향만 빼고 한 칸 더 가 봅니다.
"""

from typing import List

# Up, left, right, down: in this order the way back from d is 3 - d.
DOWN = [-1, 0, 0, 1]
RIGHT = [0, -1, 1, 0]


def at(room: List[str], row: int, column: int) -> str:
    """Outside the room counts as a partition."""
    return room[row][column] if 0 <= row < 5 and 0 <= column < 5 else "X"


def keeps_distance(room: List[str], row: int, column: int) -> bool:
    for first in range(4):
        next_row, next_column = row + DOWN[first], column + RIGHT[first]
        if at(room, next_row, next_column) == "P":
            return False
        if at(room, next_row, next_column) == "X":
            continue
        for second in range(4):
            if second == 3 - first:
                continue
            if at(room, next_row + DOWN[second], next_column + RIGHT[second]) == "P":
                return False
    return True


def is_compliant(room: List[str]) -> bool:
    for row in range(5):
        for column in range(5):
            if room[row][column] == "P" and not keeps_distance(room, row, column):
                return False
    return True


def solution(places: List[List[str]]) -> List[int]:
    return [1 if is_compliant(room) else 0 for room in places]
