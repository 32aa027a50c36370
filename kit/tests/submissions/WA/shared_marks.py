# Judge says: "matches": ["shared_visited_marks", "steps_written_into_room"]
def ok(room):
    seen = set()
    for start in [(r, c) for r in range(5) for c in range(5) if room[r][c] == "P"]:
        seen.add(start)
        queue = [(*start, 0)]
        for r, c, steps in queue:
            for y, x in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
                if steps < 2 and 0 <= y < 5 and 0 <= x < 5 and (y, x) not in seen and room[y][x] != "X":
                    if room[y][x] == "P":
                        return 0
                    seen.add((y, x))
                    queue.append((y, x, steps + 1))
    return 1

def solution(places):
    return [ok(room) for room in places]
