dx = [1, 1, -1, -1]
dy = [1, -1, 1, -1]


def cell(p, x, y):
    return p[x][y] if 0 <= x < 5 and 0 <= y < 5 else "X"


def check(p):
    for x in range(5):
        for y in range(5):
            if p[x][y] != "P":
                continue
            for a, b in ((0, 1), (1, 0)):
                if cell(p, x + a, y + b) == "P":
                    return 0
                if cell(p, x + a, y + b) == "O" and cell(p, x + 2 * a, y + 2 * b) == "P":
                    return 0
            for k in range(4):
                nx, ny = x + dx[k], y + dx[k]
                if cell(p, nx, ny) == "P" and (p[nx][y] != "X" or p[x][ny] != "X"):
                    return 0
    return 1


def solution(places):
    return [check(p) for p in places]
# Fix: y + dy[k]
