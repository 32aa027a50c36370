from typing import List


def is_compliant(room: List[str]) -> bool:
    people = {(r, c) for r in range(5) for c in range(5) if room[r][c] == "P"}
    for r in range(5):
        for c in range(5):
            around = {(r, c), (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
            if room[r][c] != "X" and len(around & people) > 1:
                return False
    return True


def solution(places: List[List[str]]) -> List[int]:
    return [1 if is_compliant(room) else 0 for room in places]


rooms = [input().split() for _ in range(5)]  # the mistake
print(solution(rooms))
# Judge says: "without_test_code": null
# Judge says: If line 18 only tests your code, delete it
