"""Case analysis: test the three ways to be close: side by side, two apart in a line, diagonal.

경우 나누기: 바로 옆, 일직선으로 두 칸, 대각선의 세 경우를 따로 검사합니다.
"""

from typing import List

SIDE_BY_SIDE = [(-1, 0), (0, -1), (0, 1), (1, 0)]
STRAIGHT = [(-2, 0), (0, -2), (0, 2), (2, 0)]
DIAGONAL = [(-1, -1), (-1, 1), (1, -1), (1, 1)]


def at(room: List[str], row: int, column: int) -> str:
    """Outside the room counts as a partition."""
    return room[row][column] if 0 <= row < 5 and 0 <= column < 5 else "X"


def keeps_distance(room: List[str], row: int, column: int) -> bool:
    def cell(down: int, right: int) -> str:
        return at(room, row + down, column + right)

    for down, right in SIDE_BY_SIDE:
        if cell(down, right) == "P":
            return False
    for down, right in STRAIGHT:
        if cell(down, right) == "P" and cell(down // 2, right // 2) != "X":
            return False
    for down, right in DIAGONAL:
        if cell(down, right) == "P" and (cell(down, 0) != "X" or cell(0, right) != "X"):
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
