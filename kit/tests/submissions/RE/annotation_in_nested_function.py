def solution(places):
    unevaluated: Undefined = 0

    def check(room: "Quoted", seen: Set[int]):  # the mistake
        return 1

    return [check(room, set()) for room in places]
# Judge says: from typing import Set
