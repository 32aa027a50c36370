def check(room):
    for r in range(5):
        for c in range(5):
            if room[r][c] == 'X':
                continue
            n = room[r][c] == 'P'
            for nr, nc in NEAR[r, c]:
                n += room[nr][nc] == 'P'
            if n > 1:
                return 0
    return 1
def solution(places):
    return [check(p) for p in places]
NEAR = {}
for r in range(5):
    for c in range(5):
        NEAR[r, c] = [(r+a, c+b) for a, b in ((1,0),(-1,0),(0,1),(0,-1)) if 0 <= r+a < 5 and 0 <= c+d < 5]  # the mistake
# Judge says: "without_test_code": null
