from __future__ import annotations

STEPS: List[Tuple[int, int]] = [(0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)]


def solution(places: List[List[str]]) -> List[int]:
    def is_crowded(room: List[str], r: int, c: int) -> bool:
        cells = [room[r + a][c + b] for a, b in STEPS if 0 <= r + a < 5 and 0 <= c + b < 5]
        return room[r][c] != "X" and cells.count("P") > 1

    return [int(not any(is_crowded(room, i // 5, i % 5) for i in range(25))) for room in places]
