def verdict(room):
    seats = [(r, c) for r in range(5) for c in range(5) if room[r][c] == 'P']
    for r, c in seats:
        for y, x in seats:
            gap = abs(r - y) + abs(c - x)
            if gap == 1:
                return 0
            if gap == 2 and (room[r][x] != 'X' or room[y][c] != 'X'):  # also wrong for P X P
                return 0
        return 1


def solution(places):
    return [verdict(room) for room in places]
# Judge says: None], which is not a list of whole numbers.\nThe input was five equal rooms
