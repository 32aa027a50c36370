// Replays solution/solution.cpp, with lists of cells in place of its masks.
#include <algorithm>

#include "approaches/narrators/narrator.h"
#include "common/rooms.h"

namespace kit {
namespace {

bool has_cell(const Mask& mask, Cell cell) { return std::ranges::contains(mask.cells, cell); }

template <class Test>
Mask mask_where(std::string_view name, Test test) {
    Mask mask{name, {}};
    std::ranges::copy_if(kCells, std::back_inserter(mask.cells), test);
    return mask;
}

void load_row(Narrator& narrator, int row, Mask& people, Mask& open) {
    std::vector<Cell> cells;
    std::string letters;
    for (int column = 0; column < kSide; ++column) {
        const Cell cell = cells.emplace_back(Cell{row, column});
        letters += narrator.read(cell);
        if (letters.back() == 'P') people.cells.push_back(cell);
        if (letters.back() != 'X') open.cells.push_back(cell);
    }
    narrator.scene.masks = {people, open};
    narrator.say(StepKind::kLoadsRow, {row + 1, letters},
                 "masks.people |= cells_with(flags, kPersonBit) << row;", cells);
}

// Shows the masks, of which the last is the one that this step makes.
void show(Narrator& narrator, StepKind kind, std::string_view code, std::vector<Mask> masks) {
    const std::vector<Cell> result = masks.back().cells;
    narrator.scene.masks = std::move(masks);
    narrator.say(kind, {list_cells(result)}, code, result);
    narrator.mark_milestone();
}

}  // namespace

Narration narrate_bitboard(const Room& room, int /*distance*/) {
    Narrator narrator(room);
    Mask people{"people", {}};
    Mask open{"open", {}};
    for (int row = 0; row < kSide; ++row) load_row(narrator, row, people, open);
    narrator.mark_milestone();

    const auto with_person_at = [&](std::string_view name, Cell offset) {
        return mask_where(name, [&](Cell cell) { return has_cell(people, cell + offset); });
    };
    const Mask above = with_person_at("above", {-1, 0});
    const Mask below = with_person_at("below", {1, 0});
    const Mask left = with_person_at("left", {0, -1});
    const Mask right = with_person_at("right", {0, 1});
    show(narrator, StepKind::kShiftsDown, "const Mask above =", {people, above});
    show(narrator, StepKind::kShiftsUp, "const Mask below =", {people, below});
    show(narrator, StepKind::kShiftsRight, "const Mask left =", {people, left});
    show(narrator, StepKind::kShiftsLeft, "const Mask right =", {people, right});

    const auto in_column = [&](Cell cell) {
        return has_cell(above, cell) || has_cell(below, cell);
    };
    const auto in_row = [&](Cell cell) { return has_cell(left, cell) || has_cell(right, cell); };
    const Mask side_by_side = mask_where("side_by_side", [&](Cell cell) {
        return has_cell(people, cell) && (in_column(cell) || in_row(cell));
    });
    const Mask straight = mask_where("straight", [&](Cell cell) {
        return (has_cell(above, cell) && has_cell(below, cell)) ||
               (has_cell(left, cell) && has_cell(right, cell));
    });
    const Mask diagonal =
        mask_where("diagonal", [&](Cell cell) { return in_column(cell) && in_row(cell); });
    show(narrator, StepKind::kMaskSideBySide,
         "const Mask side_by_side =", {people, above, below, left, right, side_by_side});
    show(narrator, StepKind::kMaskStraight,
         "const Mask straight =", {above, below, left, right, straight});
    show(narrator, StepKind::kMaskDiagonal,
         "const Mask diagonal =", {above, below, left, right, diagonal});

    const Mask crowded = mask_where("crowded", [&](Cell cell) {
        return has_cell(open, cell) && (has_cell(side_by_side, cell) || has_cell(straight, cell) ||
                                        has_cell(diagonal, cell));
    });
    narrator.scene.offenders = crowded.cells;
    show(narrator, crowded.cells.empty() ? StepKind::kMaskEmpty : StepKind::kMaskNotEmpty,
         "& masks.open;", {side_by_side, straight, diagonal, open, crowded});
    return narrator.finish(crowded.cells.empty());
}

}  // namespace kit
