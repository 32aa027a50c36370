def check(room):
    for r in range(5):
        for c in range(5):
            if room[r][c] == 'X': continue
            near = [room[y][x] for y, x in ((r, c), (r+1, c), (r-1, c), (r, c+1), (r, c-1)) if 0 <= y < 5 and 0 <= x < 5]
            if near.count('P') > 1:
                return 0
    return 1

def solution(places):
    answer = []
    for room in places:
        answer.append(check(room))
    return answer


print(check(["POOOP", "OXXOX"]))
# Judge says: Line 5: Uncaught exception IndexError
# Judge says: Line 17: This top-level line was running.
# Judge says: If line 17 only tests your code, delete it
