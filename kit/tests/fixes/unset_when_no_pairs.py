from itertools import combinations


def too_close(room, a, b):
    (r, c), (y, x) = a, b
    gap = abs(r - y) + abs(c - x)
    if gap != 2:
        return gap == 1
    if r == y or c == x:
        return room[(r + y) // 2][(c + x) // 2] != 'X'
    return room[r][x] != 'X' or room[y][c] != 'X'


def solution(places):
    out = []
    for room in places:
        seats = [(r, c) for r in range(5) for c in range(5) if room[r][c] == 'P']
        for a, b in combinations(seats, 2):
            fine = 1
            if too_close(room, a, b):
                fine = 0
                break
        out.append(fine)
    return out
# Fix: fine = 1\n        for a, b
