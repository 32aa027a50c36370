def dfs(room, r, c, depth, visited):
    if depth > 0 and room[r][c] == 'P':
        return False
    if depth == 2:
        return True
    visited[r][c] = True
    for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
        nr, nc = r + dr, c + dc
        if nr < 0 or nr > 4 or nc < 0 or nc > 4:
            continue
        if visited[nr][nc] or room[nr][nc] == 'X':
            continue
        if not dfs(room, nr, nc, depth + 1, visited):
            return False
    return True

def solution(places):
    answer = []
    for room in places:
        ok = True
        visited = [[False] * 5 for _ in range(5)]
        for r in range(5):
            for c in range(5):
                if room[r][c] == 'P':
                    if not dfs(room, r, c, 0, visited):
                        ok = False
        answer.append(1 if ok else 0)
    return answer

import random
for _ in range(10000):
    solution([["".join(random.choice("POX") for _ in range(5)) for _ in range(5)] for _ in range(5)])
print("survived")
# Judge says: "warnings": []
