# Judge says: "without_test_code": {"removed_lines": [6], "verdict": "RE"
def solution(places):
    while True:
        print("searching " * 10000)

solution([])
