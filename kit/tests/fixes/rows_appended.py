def meets(room, r, c, steps, seen):
    seen[r][c] = True
    if steps == 2:
        return False
    for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
        if 0 <= y < 5 and 0 <= x < 5 and not seen[y][x]:
            if room[y][x] == "P":
                return True
            if room[y][x] == "O" and meets(room, y, x, steps + 1, seen):
                return True
    return False


def solution(places):
    answer = []
    for room in places:
        seen = []
        for _ in range(5):
            seen.append([False] * 5)
        ok = 1
        for r in range(5):
            for c in range(5):
                if room[r][c] == "P":
                    if meets(room, r, c, 0, seen):
                        ok = 0
        answer.append(ok)
    return answer
# Fix: "P":\n                    seen = []\n                    for _ in range(5):
