# The box between two people leaves out its last row: the first range lacks "+ 1".
from itertools import combinations


def keeps_rule(room):
    people = [(r, c) for r in range(5) for c in range(5) if room[r][c] == "P"]
    for (r1, c1), (r2, c2) in combinations(people, 2):
        distance = abs(r1 - r2) + abs(c1 - c2)
        if distance == 1:
            return 0
        if distance == 2:
            for r in range(min(r1, r2), max(r1, r2)):
                for c in range(min(c1, c2), max(c1, c2) + 1):
                    if room[r][c] == "O":
                        return 0
    return 1


def solution(places):
    return [keeps_rule(room) for room in places]
# Fix: max(r1, r2) + 1
