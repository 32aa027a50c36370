from collections import deque

dx = [1, -1, 0, 0]
dy = [0, 0, 1, -1]

def bfs(room, x, y):
    q = deque([(x, y, 0)])
    seen = {(x, y)}
    while q:
        a, b, d = q.popleft()
        if d == 2:
            continue
        for i in range(4):
            na, nb = a + dx[i], b + dy[i]
            if 0 <= na <= 5 and 0 <= nb < 5 and (na, nb) not in seen:
                seen.add((na, nb))
                if room[na][nb] == 'P':
                    return False
                if room[na][nb] == 'O':
                    q.append((na, nb, d + 1))
    return True

def check(room):
    for x in range(5):
        for y in range(5):
            if room[x][y] == 'P' and not bfs(room, x, y):
                return 0
    return 1

def solution(places):
    answer = []
    for room in places:
        answer.append(check(room))
    return answer

places = [["POOOP","OXXOX","OPXPX","OOXOX","POXXP"],["POOPX","OXPXP","PXXXO","OXXXO","OOOPP"],["PXOPX","OXOXP","OXPOX","OXXOP","PXPOX"],["OOOXX","XOOOX","OOOXX","OXOOX","OOOOO"],["PXPXP","XPXPX","PXPXP","XPXPX","PXPXP"]]
answer = solution(places)  # the mistake
print(answer)
# Judge says: "without_test_code": {"removed_lines": [37, 38], "verdict": "RE"
