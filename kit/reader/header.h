// Whether the line above a table is a header, and whether it lets each line be read as it stands.
#pragma once

#include <cstddef>
#include <string_view>

namespace kit {

// The first line of a table.
struct TableLine {
    std::string_view label;  // the text before the cells
    std::string_view cells;  // from the first to the last
    std::string_view rest;
    std::size_t column_count;
    bool has_cell_columns;  // a column is one cell of a row, and not one row of a room
    bool is_bare;           // not in brackets
};

enum class HeaderKind {
    kNone,        // a title, a comment or an answer
    kNumbers,     // as pandas writes them: they say nothing of what a column is
    kNamesParts,  // each column is a row of the line's room, or a cell of the line's row
    kOther        // each column may be a room
};

HeaderKind classify_header(std::string_view line, const TableLine& table);

// As `row1,row2,row3` does.
bool names_rows(std::string_view line, std::size_t column_count);

}  // namespace kit
