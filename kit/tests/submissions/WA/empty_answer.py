def ok(room):
    people = {(r, c) for r in range(5) for c in range(5) if room[r][c] == "P"}
    return all(room[r][c] == "X" or len(people & {(r, c), (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}) < 2
               for r in range(5) for c in range(5))


def solution(places):
    answer = []
    for room in places:
        int(ok(room))
    return answer
# Judge says: returned an empty list
# Judge says: five equal rooms
