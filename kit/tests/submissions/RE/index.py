# Judge says: IndexError
def at(room):
    return room[5]  # the mistake

def solution(places):
    return [at(room) for room in places]
