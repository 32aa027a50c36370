// Replays alt_solutions/case_analysis.cpp.
#include "approaches/narrators/narrator.h"

namespace kit {
namespace {

constexpr std::array<Cell, 4> kStraightOffsets{{{-2, 0}, {0, -2}, {0, 2}, {2, 0}}};
constexpr std::array<Cell, 4> kDiagonalOffsets{{{-1, -1}, {-1, 1}, {1, -1}, {1, 1}}};

constexpr std::string_view kSideBySideTest = "== 'P') return false;";
constexpr std::string_view kStraightTest = "cell(down / 2, right / 2) != 'X'";
constexpr std::string_view kDiagonalTest = "cell(down, 0) != 'X' ||";

// Such as (-1, +1), which cannot be mistaken for a cell.
std::string offset_text(Cell offset) {
    const auto with_sign = [](int number) {
        return (number > 0 ? "+" : "") + std::to_string(number);
    };
    return "(" + with_sign(offset.row) + ", " + with_sign(offset.column) + ")";
}

// Tells of an offset with nobody at it, and returns false.
bool has_person(Narrator& narrator, Cell seat, Cell offset, StepKind outside, StepKind nobody,
                std::string_view code) {
    const Cell other = seat + offset;
    if (!narrator.is_inside(other)) {
        narrator.say(outside, {offset_text(offset)}, code);
        return false;
    }
    if (narrator.read(other) == 'P') return true;
    narrator.say(nobody, {offset_text(offset), other}, code, {other});
    return false;
}

bool passes_side_by_side(Narrator& narrator, Cell seat, Cell offset) {
    if (!has_person(narrator, seat, offset, StepKind::kSideOutside, StepKind::kSideNobody,
                    kSideBySideTest)) {
        return true;
    }
    narrator.scene.offenders = {seat + offset};
    narrator.say(StepKind::kSideFails, {offset_text(offset), seat + offset}, kSideBySideTest);
    return false;
}

bool passes_straight(Narrator& narrator, Cell seat, Cell offset) {
    if (!has_person(narrator, seat, offset, StepKind::kStraightOutside, StepKind::kStraightNobody,
                    kStraightTest)) {
        return true;
    }
    const Cell other = seat + offset;
    const Cell between = seat + Cell{offset.row / 2, offset.column / 2};
    const bool is_blocked = narrator.read(between) == 'X';
    if (!is_blocked) narrator.scene.offenders = {other};
    narrator.say(is_blocked ? StepKind::kStraightBlocked : StepKind::kStraightFails,
                 {offset_text(offset), other, between}, kStraightTest, {other, between});
    return is_blocked;
}

bool passes_diagonal(Narrator& narrator, Cell seat, Cell offset) {
    if (!has_person(narrator, seat, offset, StepKind::kDiagonalOutside, StepKind::kDiagonalNobody,
                    kDiagonalTest)) {
        return true;
    }
    const Cell other = seat + offset;
    const std::array<Cell, 2> corners{{{other.row, seat.column}, {seat.row, other.column}}};
    for (const Cell corner : corners) {
        if (narrator.read(corner) == 'X') continue;
        narrator.scene.offenders = {other};
        narrator.say(StepKind::kDiagonalFails,
                     {offset_text(offset), other, corners[0], corners[1], corner}, kDiagonalTest,
                     {other, corner});
        return false;
    }
    narrator.say(StepKind::kDiagonalBlocked, {offset_text(offset), other, corners[0], corners[1]},
                 kDiagonalTest, {other, corners[0], corners[1]});
    return true;
}

bool passes_all_cases(Narrator& narrator, Cell seat) {
    for (const Cell offset : kSteps) {
        if (!passes_side_by_side(narrator, seat, offset)) return false;
    }
    for (const Cell offset : kStraightOffsets) {
        if (!passes_straight(narrator, seat, offset)) return false;
    }
    for (const Cell offset : kDiagonalOffsets) {
        if (!passes_diagonal(narrator, seat, offset)) return false;
    }
    return true;
}

}  // namespace

Narration narrate_case_analysis(const Room& room, int /*distance*/) {
    Narrator narrator(room);
    return narrator.check_each_person("!keeps_distance(room, row, column)",
                                      [&](Cell seat) { return passes_all_cases(narrator, seat); });
}

}  // namespace kit
