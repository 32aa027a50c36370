// What the narrators share: a room that records its reads, and the scan for people.
#pragma once

#include <functional>
#include <string_view>
#include <utility>

#include "approaches/narration.h"

namespace kit {

class Narrator {
public:
    explicit Narrator(const Room& room) : room_(room) {}

    [[nodiscard]] bool is_inside(Cell cell) const { return contains(room_, cell); }
    char read(Cell cell);

    // Adds a step with the scene as it is now, and the reads since the last step.
    void say(StepKind kind, Details details, std::string_view code, std::vector<Cell> focus = {});
    void mark_milestone() { narration_.steps.back().is_milestone = true; }

    // Reads the room in order, and checks each person until one is too close.
    Narration check_each_person(std::string_view scan_code,
                                const std::function<bool(Cell)>& keeps_distance);
    Narration finish(bool compliant);

    Scene scene;

private:
    const Room& room_;
    std::vector<Cell> reads_;
    Narration narration_;
};

Narration narrate_bitboard(const Room& room, int distance);
Narration narrate_case_analysis(const Room& room, int distance);
Narration narrate_exclude_direction(const Room& room, int distance);
Narration narrate_bfs(const Room& room, int distance);
Narration narrate_neighbour_counting(const Room& room, int distance);

}  // namespace kit
