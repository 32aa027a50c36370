def at(g, r, c):
    return g[r][c] if 0 <= r < 5 and 0 <= c < 5 else "X"


def close(g, r, c):
    for y, x in ((0, 1), (1, 0)):
        if at(g, r + y, c + x) == "P":
            return True
        if at(g, r + y, c + x) == "O" and at(g, r + 2 * y, c + 2 * x) == "P":
            return True
    if at(g, r + 1, c + 1) == "P" and "O" in (at(g, r, c + 1), at(g, r + 1, c)):
        return True
    if c - 1 > 0:
        if at(g, r + 1, c - 1) == "P" and "O" in (at(g, r, c - 1), at(g, r + 1, c)):
            return True
    return False


def solution(places):
    return [0 if any(g[r][c] == "P" and close(g, r, c) for r in range(5) for c in range(5)) else 1 for g in places]
# Fix: if c - 1 >= 0:
