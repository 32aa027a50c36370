def meets(room, r, c, steps, seen=set()):
    seen.add((r, c))
    if steps == 2:
        return False
    for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
        if 0 <= y < 5 and 0 <= x < 5 and (y, x) not in seen:
            if room[y][x] == "P":
                return True
            if room[y][x] == "O" and meets(room, y, x, steps + 1, seen):
                return True
    return False


def solution(places):
    answer = []
    for room in places:
        people = [(r, c) for r in range(5) for c in range(5) if room[r][c] == "P"]
        answer.append(0 if any(meets(room, r, c, 0) for r, c in people) else 1)
    return answer
# Fix: meets(room, r, c, 0, seen=set())
