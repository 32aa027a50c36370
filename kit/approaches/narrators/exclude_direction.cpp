// Replays alt_solutions/exclude_direction.cpp.
#include "approaches/narrators/narrator.h"

namespace kit {
namespace {

constexpr std::array<const char*, 4> kArrows{"↑", "←", "→", "↓"};  // in the order of kSteps
constexpr std::string_view kWallTest = "if (next == 'X') continue;";
constexpr std::string_view kSecondStepTest = "next_row + kDown[second]";

bool passes_second_steps(Narrator& narrator, Cell seat, std::size_t first) {
    const Cell table = seat + kSteps[first];
    const std::size_t back = 3 - first;
    narrator.scene.left_out = {table, seat};
    narrator.say(StepKind::kFirstStepOpen, {kArrows[first], table, kArrows[back]},
                 "if (second == 3 - first) continue;", {table});
    for (std::size_t second = 0; second < kSteps.size(); ++second) {
        if (second == back) continue;
        const Cell next = table + kSteps[second];
        if (!narrator.is_inside(next)) {
            narrator.say(StepKind::kSecondStepOutside, {kArrows[second]}, kSecondStepTest);
            continue;
        }
        narrator.scene.moves.push_back({table, next});
        if (narrator.read(next) == 'P') {
            narrator.scene.offenders = {next};
            narrator.say(StepKind::kSecondStepFails, {kArrows[second], next, table},
                         kSecondStepTest);
            return false;
        }
        narrator.say(StepKind::kSecondStepNobody, {kArrows[second], next}, kSecondStepTest, {next});
    }
    narrator.mark_milestone();
    return true;
}

bool passes_first_step(Narrator& narrator, Cell seat, std::size_t first) {
    const Cell next = seat + kSteps[first];
    narrator.scene.left_out.reset();
    narrator.scene.moves.clear();
    if (!narrator.is_inside(next)) {
        narrator.say(StepKind::kFirstStepOutside, {kArrows[first]}, kWallTest);
        return true;
    }
    narrator.scene.moves.push_back({seat, next});
    const char letter = narrator.read(next);
    if (letter == 'P') {
        narrator.scene.offenders = {next};
        narrator.say(StepKind::kFirstStepFails, {kArrows[first], next}, "if (next == 'P')");
        return false;
    }
    if (letter == 'X') {
        narrator.say(StepKind::kFirstStepWall, {kArrows[first], next}, kWallTest, {next});
        return true;
    }
    return passes_second_steps(narrator, seat, first);
}

}  // namespace

Narration narrate_exclude_direction(const Room& room, int /*distance*/) {
    Narrator narrator(room);
    return narrator.check_each_person("!keeps_distance(room, row, column)", [&](Cell seat) {
        for (std::size_t first = 0; first < kSteps.size(); ++first) {
            if (!passes_first_step(narrator, seat, first)) return false;
        }
        return true;
    });
}

}  // namespace kit
