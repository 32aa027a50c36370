DIRS = []
def check(room):
    for r in range(5):
        for c in range(5):
            if room[r][c] == 'X':
                continue
            n = room[r][c] == 'P'
            for dr, dc in DIRS:
                if 0 <= r+dr < 5 and 0 <= c+dc < 5 and room[r+dr][c+dc] == 'P':
                    n += 1
            if n > 1:
                return 0
    return 1
def solution(places):
    return [check(p) for p in places]
def init():
    for d in ((1,0),(-1,0),(0,1),(0,-1)):
        DIRS.apend(d)  # the mistake
init()
# Judge says: "without_test_code": null
