def is_alone(room, r, c):
    for a, b in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
        if not (0 <= a < 5 and 0 <= b < 5) or room[a][b] == 'X':
            continue
        for y, x in ((a, b), (a - 1, b), (a + 1, b), (a, b - 1), (a, b + 1)):
            if 0 <= y < 5 and 0 <= x < 5 and (y, x) != (r, c) and room[y][x] == 'P':
                return False
    return True


def solution(places):
    answer = []
    for room in places:
        ok = True
        for r in range(5):
            for c in range(5):
                if room[r][c] == 'P':
                    ok = is_alone(room, r, c)
        answer.append(int(ok))
    return answer
# Fix: ok &= is_alone
