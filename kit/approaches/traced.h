// What stands in for std::string and std::vector in the traced build of a solution file.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "support/room.h"

namespace kit {

// A row that records each cell that is read, and throws on a column out of range.
struct LoggingRow {
    const std::string* cells;
    int row;
    std::vector<Cell>* log;

    static constexpr std::size_t npos = std::string::npos;
    [[nodiscard]] std::size_t size() const { return cells->size(); }
    [[nodiscard]] std::size_t length() const { return size(); }
    [[nodiscard]] bool empty() const { return cells->empty(); }
    std::size_t find_first_not_of(const char* set) const { return cells->find_first_not_of(set); }
    char operator[](std::size_t column) const { return at(column); }
    [[nodiscard]] char at(std::size_t column) const {
        log->push_back({row, static_cast<int>(column)});
        return cells->at(column);
    }
};

// Throws on an index out of range: a row of the room, or a row of its `visited`.
template <class Item>
struct CheckedVector : std::vector<Item> {
    using std::vector<Item>::vector;
    decltype(auto) operator[](std::size_t index) { return this->at(index); }
    decltype(auto) operator[](std::size_t index) const { return this->at(index); }
};

inline CheckedVector<LoggingRow> logging_rows(const Room& room, std::vector<Cell>& log) {
    CheckedVector<LoggingRow> rows;
    rows.reserve(room.size());
    for (const std::string& row : room) rows.push_back({&row, static_cast<int>(rows.size()), &log});
    return rows;
}

}  // namespace kit
