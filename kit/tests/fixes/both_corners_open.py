def solution(places):
    answer = []
    for p in places:
        ok = 1
        g = ['X' * 9] * 2 + ['XX' + r + 'XX' for r in p] + ['X' * 9] * 2
        for x in range(2, 7):
            for y in range(2, 7):
                if g[x][y] != 'P':
                    continue
                for a, b in (-1, 0), (1, 0), (0, 1), (0, -1):
                    if g[x + a][y + b] == 'P' or (g[x + a][y + b] == 'O' and g[x + 2 * a][y + 2 * b] == 'P'):
                        ok = 0
                for a, b in (-1, -1), (1, 1), (-1, 1), (1, -1):
                    if g[x + a][y + b] == 'P' and g[x + a][y] != 'X' and g[x][y + b] != 'X':
                        ok = 0
        answer.append(ok)
    return answer
# Fix: and (g[x + a][y] != 'X' or g[x][y + b] != 'X'):
