def check(place):
    people = [(r, c) for r in range(5) for c in range(5) if place[r][c] == 'P']
    for i in range(len(people)):
        for j in range(i + 1, len(people)):
            a, b = people[i]
            c, d = people[j]
            dist = abs(a - c) + abs(b - d)
            if dist == 1:
                return 0
            if dist == 2:
                if a == c:
                    if place[a][b + 1] != 'X':
                        return 0
                elif b == d:
                    if place[b][a + 1] != 'X':
                        return 0
                elif place[a][d] != 'X' or place[c][b] != 'X':
                    return 0
    return 1

def solution(places):
    return [check(p) for p in places]
# Fix: place[a + 1][b]
