def check(place):
    people = []
    for r in range(5):
        for c in range(5):
            if place[r][c] == 'P':
                people.append((r, c))

    for i in range(len(people)):
        for j in range(i + 1, len(people)):
            r1, c1 = people[i]
            r2, c2 = people[j]
            dist = abs(r1 - r2) + abs(c1 - c2)
            if dist > 2:
                continue
            if dist == 1:
                return 1
            if r1 == r2:
                if place[r1][(c1 + c2) // 2] != 'X':
                    return 0
            elif c1 == c2:
                if place[(r1 + r2) // 2][c1] != 'X':
                    return 0
            elif place[r1][c2] != 'X' or place[r2][c1] != 'X':
                return 0
    return 1


def solution(places):
    return [check(place) for place in places]
# Fix: dist == 1:\n                return 0
