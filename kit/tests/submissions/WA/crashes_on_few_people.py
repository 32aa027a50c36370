# Two slips: 5 for len(seats), which crashes on EVERY room with 1 to 4 people; and a diagonal is never let off.
def safe(room):
    seats = [(r, c) for r in range(5) for c in range(5) if room[r][c] == 'P']
    good = 1
    for a in range(len(seats)):
        for b in range(a + 1, 5):
            (r, c), (s, t) = seats[a], seats[b]
            gap = abs(r - s) + abs(c - t)
            if gap == 1:
                good = 0
            elif gap == 2 and (r == s or c == t):
                if room[(r + s) // 2][(c + t) // 2] != 'X':
                    good = 0
            elif gap == 2:
                good = 0
    return good


def solution(places):
    return [safe(room) for room in places]
# Judge says: It also crashes or hangs on another input
# Judge says: Line 7: Uncaught exception IndexError
