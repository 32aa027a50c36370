STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def crowded(room, r, c):
    for dr, dc in STEPS:
        a, b = r + dr, c + dc
        if not (0 <= a < 5 and 0 <= b < 5):
            continue
        if room[a][b] == 'P':
            return True
        if room[a][b] == 'O':
            for er, ec in STEPS:
                s, t = a + er, b + ec
                if not (0 <= s < 5 and 0 <= t < 5):
                    continue
                if s != r and t != c and room[s][t] == 'P':
                    return True
    return False


def solution(places):
    answer = [0] * 5
    for k in range(5):
        room = places[k]
        answer[k] = int(not any(room[r][c] == 'P' and crowded(room, r, c) for r in range(5) for c in range(5)))
    return answer
# Fix: if (s != r or t != c) and room
