def is_close(room, one, other):
    (r, c), (s, t) = one, other
    gap = abs(r - s) + abs(c - t)
    if gap == 2 and (r == s or c == t):
        if room[(r + s) // 2][(c + t) // 2] != 'X':
            return True
    elif gap == 2:
        if room[r][t] != 'X' or room[s][c] != 'X':
            return True
    else:
        return gap == 1
    return False


def solution(places):
    answer = []
    for room in places:
        seats = [(r, c) for r in range(5) for c in range(5) if room[r][c] == 'P']
        try:
            for one in seats:
                if any(is_close(room, one, other) for other in seats):
                    raise ValueError
        except ValueError:
            answer.append(0)
        else:
            answer.append(1)
    return answer
