#include "support/room.h"

namespace kit {

Grid filled(char kind) {
    Grid grid;
    for (auto& row : grid) row.fill(kind);
    return grid;
}

Room to_room(const Grid& grid) {
    Room room;
    room.reserve(kSide);
    for (const auto& row : grid) room.emplace_back(row.data(), row.size());
    return room;
}

Places official_example() {
    return {{"POOOP", "OXXOX", "OPXPX", "OOXOX", "POXXP"},
            {"POOPX", "OXPXP", "PXXXO", "OXXXO", "OOOPP"},
            {"PXOPX", "OXOXP", "OXPOX", "OXXOP", "PXPOX"},
            {"OOOXX", "XOOOX", "OOOXX", "OXOOX", "OOOOO"},
            {"PXPXP", "XPXPX", "PXPXP", "XPXPX", "PXPXP"}};
}

std::string to_text(Cell cell) {
    return "(" + std::to_string(cell.row + 1) + "," + std::to_string(cell.column + 1) + ")";
}

std::string to_text(const Room& room) {
    return "[" + join(room, ", ", [](const std::string& row) { return '"' + row + '"'; }) + "]";
}

std::string to_text(const Places& places) {
    return "[" + join(places, ", ", [](const Room& room) { return to_text(room); }) + "]";
}

}  // namespace kit
