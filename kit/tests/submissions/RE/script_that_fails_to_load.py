# Judge says: keeps state
# Judge says: Line 17: Uncaught exception
answer = []

def ok(room):
    at = lambda r, c: 0 <= r < 5 and 0 <= c < 5 and room[r][c] == "P"
    return all(room[r][c] == "X" or at(r, c) + at(r - 1, c) + at(r + 1, c) + at(r, c - 1) + at(r, c + 1) < 2
               for r in range(5) for c in range(5))

def solution(places):
    while places:
        answer.append(int(ok(places.pop(0))))
    return answer

if __name__ == "__main__":
    raise SystemExit(1)
print(solution(input()))
