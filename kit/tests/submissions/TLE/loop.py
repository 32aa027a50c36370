# Judge says: "output": "looping\n"
def solution(places):
    print("looping")
    while True:
        pass
