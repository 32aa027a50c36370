def check(room):
    for r in range(5):
        for c in range(5):
            if room[r][c] == 'X': continue
# print(r, c)
            near = [(r, c), (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]
            # inside the room:
            inside = [(y, x) for y, x in near if 0 <= y < 5 and 0 <= x < 5]
            if [room[y][x] for y, x in inside].count('P') > 1: return 0
    return 1


def solution(places):
    answer = []
    for room in places:  # five of them
        answer.append(check(room))
#    print(answer)
    return answer
