// What only the tooling does with rooms and cells.
#pragma once

#include <string>
#include <vector>

#include "support/room.h"

namespace kit {

// The room must be 5x5.
inline Grid to_grid(const Room& room) {
    Grid grid{};
    for (const Cell cell : kCells) at(grid, cell) = room.at(cell.row).at(cell.column);
    return grid;
}

inline std::string list_cells(const std::vector<Cell>& cells) {
    return join(cells, " ", [](Cell cell) { return to_text(cell); });
}

}  // namespace kit
