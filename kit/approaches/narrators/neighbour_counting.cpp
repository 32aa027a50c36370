// Replays alt_solutions/variants/neighbour_counting.cpp.
#include "approaches/narrators/narrator.h"
#include "common/rooms.h"

namespace kit {

Narration narrate_neighbour_counting(const Room& room, int /*distance*/) {
    constexpr std::array<Cell, 5> kSelfAndNeighbours{{{-1, 0}, {0, -1}, {0, 0}, {0, 1}, {1, 0}}};
    Narrator narrator(room);
    for (const Cell cell : kCells) {
        if (narrator.read(cell) == 'X') {
            narrator.say(StepKind::kSkipsPartition, {cell}, "== 'X') continue;", {cell});
            continue;
        }
        std::vector<Cell> counted;
        std::vector<Cell> people;
        for (const Cell offset : kSelfAndNeighbours) {
            if (!narrator.is_inside(cell + offset)) continue;
            counted.push_back(cell + offset);
            if (narrator.read(cell + offset) == 'P') people.push_back(cell + offset);
        }
        narrator.scene.labels.push_back({cell, static_cast<int>(people.size())});
        if (people.size() > 1) {
            narrator.scene.offenders = people;

            narrator.say(StepKind::kCountsTooMany, {cell, people.size(), list_cells(people)},
                         "if (people > 1) return false;", {cell});
            return narrator.finish(false);
        }
        narrator.say(StepKind::kCounts, {cell, people.size()}, "const int people =", counted);
    }
    narrator.say(StepKind::kNoCellCrowded, {}, "return true;");
    narrator.mark_milestone();
    return narrator.finish(true);
}

}  // namespace kit
