# One slip: "came from" starts as (0, 0), so a first step into the room's top-left cell is never taken.
def walk(room, r, c, back, steps):
    if steps and room[r][c] == 'P':
        return True
    if steps == 2:
        return False
    for a, b in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
        if 0 <= a < 5 and 0 <= b < 5 and (a, b) != back and room[a][b] != 'X':
            if walk(room, a, b, (r, c), steps + 1):
                return True
    return False


def solution(places):
    return [int(not any(room[r][c] == 'P' and walk(room, r, c, (0, 0), 0)
                        for r in range(5) for c in range(5))) for room in places]
# Judge says: "diagnosis": "It returns 1 for room 1, though (1,2) and (2,1) are too close."
