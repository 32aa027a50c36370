# Judge says: Stack overflow
def solution(places):
    return solution(places)  # the mistake
