def fine(room):
    for r in range(5):
        for c in ragne(5):
            near = sum(room[y][x] == 'P' for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)) if 0 <= y < 5 and 0 <= x < 5)
            if room[r][c] == 'P' and near > 0 or room[r][c] == 'O' and near > 1:
                return 0
    return 1


def solution(places):
    return [fine(room) for room in places]
# Judge says: Did you mean: 'range'?
