// Rooms and cells, for the tests, the benchmark and the kit.
#pragma once

#include <array>
#include <cstddef>
#include <cstdlib>
#include <string>
#include <utility>
#include <vector>

namespace kit {

constexpr int kSide = 5;          // rows and columns of a room in the problem
constexpr int kRoomsPerCall = 5;  // rooms that the judge passes at once
constexpr int kDistance = 2;      // people this close, or closer, need partitions

using Room = std::vector<std::string>;  // any size, as the solutions take it
using Places = std::vector<Room>;
using Grid = std::array<std::array<char, kSide>, kSide>;  // 5x5 with no allocation

// Counted from 0 here, and from 1 wherever a person reads it.
struct Cell {
    int row = 0;
    int column = 0;
    Cell operator+(Cell offset) const { return {row + offset.row, column + offset.column}; }
    bool operator==(const Cell&) const = default;
};

inline int distance(Cell one, Cell other) {
    return std::abs(one.row - other.row) + std::abs(one.column - other.column);
}

constexpr std::array<Cell, 4> kSteps{{{-1, 0}, {0, -1}, {0, 1}, {1, 0}}};

// The 25 cells in reading order.
constexpr std::array<Cell, 25> kCells = [] {
    std::array<Cell, 25> cells{};
    for (int i = 0; i < kSide * kSide; ++i) cells[i] = {i / kSide, i % kSide};
    return cells;
}();

// For a Room or a Grid.
template <class Rows>
auto& at(Rows& room, Cell cell) {
    return room[cell.row][cell.column];
}

template <class Rows>
bool contains(const Rows& room, Cell cell) {
    return cell.row >= 0 && cell.row < static_cast<int>(room.size()) && cell.column >= 0 &&
           cell.column < static_cast<int>(room[cell.row].size());
}

// The cells that hold `kind`, in reading order.
template <class Rows>
std::vector<Cell> cells_with(const Rows& room, char kind) {
    std::vector<Cell> cells;
    cells.reserve(kCells.size());
    for (Cell cell; cell.row < static_cast<int>(room.size()); ++cell.row) {
        for (cell.column = 0; contains(room, cell); ++cell.column) {
            if (at(room, cell) == kind) cells.push_back(cell);
        }
    }
    return cells;
}

Grid filled(char kind);
Room to_room(const Grid& grid);
Places official_example();

template <class Items, class Write>
std::string join(const Items& items, const char* separator, Write write) {
    std::string text;
    const char* before = "";
    for (const auto& item : items)
        text.append(std::exchange(before, separator)).append(write(item));
    return text;
}

inline std::string join(const std::vector<std::string>& parts, const char* separator) {
    return join(parts, separator, [](const std::string& part) { return part; });
}

std::string to_text(Cell cell);  // (1,3)
std::string to_text(const Room& room);
std::string to_text(const Places& places);  // the literal that Programmers shows; also JSON

// [1, 0, 1]
template <class Number>
std::string to_text(const std::vector<Number>& numbers) {
    return "[" + join(numbers, ", ", [](Number number) { return std::to_string(number); }) + "]";
}

}  // namespace kit
