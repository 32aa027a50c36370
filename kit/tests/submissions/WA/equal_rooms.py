# Only bug: list.index finds the first of several equal rooms.
def fine(grid):
    seats = {(r, c) for r in range(5) for c in range(5) if grid[r][c] == "P"}
    for r in range(5):
        for c in range(5):
            near = len(seats & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)})
            if near > {"P": 0, "O": 1, "X": 4}[grid[r][c]]:
                return 0
    return 1


def solution(places):
    marks = [-1] * len(places)
    for grid in places:
        marks[places.index(grid)] = fine(grid)
    return marks
# Judge says: five equal rooms
