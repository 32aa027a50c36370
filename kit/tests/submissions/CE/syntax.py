# Judge says: SyntaxError
def solution(places)  # the mistake
    return []
# Judge says: (Python 3.
