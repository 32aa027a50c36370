def ok(room):
    people = {(r, c) for r in range(5) for c in range(5) if room[r][c] == "P"}
    i = 0
    while i < 25:
        r, c = divmod(i, 5)
        if room[r][c] == "X":
            continue
        i += 1
        if len(people & {(r, c), (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}) > 1:
            return 0
    return 1


def solution(places):
    return [ok(room) for room in places]
# Fix: i += 1\n        if room[r][c] == "X":
