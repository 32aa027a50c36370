# Judge says: before the judge called solution
# Judge says: Check the spelling
import no_such_module  # the mistake

def solution(places):
    return []
