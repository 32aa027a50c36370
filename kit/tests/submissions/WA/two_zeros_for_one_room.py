STEPS = ((0, 1), (1, 0), (0, -1), (-1, 0))


def solution(places):
    out = []
    for n, g in enumerate(places):
        for r in range(5):
            for c in range(5):
                near = [(r, c)] + [(r + y, c + x) for y, x in STEPS]
                people = sum(0 <= y < 5 and 0 <= x < 5 and g[y][x] == "P" for y, x in near)
                if g[r][c] != "X" and people > 1:
                    out.append(0)
        if len(out) == n:
            out.append(1)
    return out
# Judge says: "diagnosis": "The list that it returned is too long
