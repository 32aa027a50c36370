seen = set()


def finds(g, r, c, depth):
    seen.add((r, c))
    for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
        if 0 <= y < 5 and 0 <= x < 5 and (y, x) not in seen:
            if g[y][x] == "P":
                return True
            if g[y][x] == "O" and depth == 0:
                finds(g, y, x, 1)  # a second bug: the result is dropped
    return False


def solution(places):
    return [0 if any(g[r][c] == "P" and finds(g, r, c, 0) for r in range(5) for c in range(5)) else 1 for g in places]


solution([["PXPXP", "XPXPX", "PXPXP", "XPXPX", "PXPXP"], ["OOOOO", "OOOOO", "OOOOO", "OOOOO", "OOOPO"]])
# Judge says: "without_test_code": {"removed_lines": [19], "verdict": "WA"
