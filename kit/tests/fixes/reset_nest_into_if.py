seen = [[0] * 5 for _ in range(5)]


def is_person(room, r, c):
    return room[r][c] == "P"


def meets(room, r, c, steps):
    seen[r][c] = 1
    if steps == 2:
        return False
    for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
        if 0 <= y < 5 and 0 <= x < 5 and not seen[y][x]:
            if is_person(room, y, x):
                return True
            if room[y][x] == "O" and meets(room, y, x, steps + 1):
                return True
    return False


def solution(places):
    answer = []
    for room in places:
        for a in range(5):
            for b in range(5):
                seen[a][b] = 0
        ok = 1
        for r in range(5):
            for c in range(5):
                if is_person(room, r, c):
                    if meets(room, r, c, 0):
                        ok = 0
        answer.append(ok)
    return answer
# Fix: c):\n                    for a in range(5):
