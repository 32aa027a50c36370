// An edit as a change of whole lines.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "edits/edit.h"

namespace kit {

struct DiffLine {
    char sign;         // ' ', '-' or '+'
    int old_number;    // of an added line: the line that it goes before
    int new_number;    // of a removed line: likewise
    std::string text;  // with its line ending, if it has one

    [[nodiscard]] std::string without_line_ending() const {
        return text.substr(0, text.find_first_of("\r\n"));
    }
};
using Hunk = std::vector<DiffLine>;

std::vector<Hunk> hunks_of(std::string_view source, const Edit& edit, int context_lines);

// The source's lines that the edit changes, removes or inserts before.
std::vector<int> touched_lines(std::string_view source, const Edit& edit);

std::string unified_diff(std::string_view source, const Edit& edit, const std::string& file_name);

}  // namespace kit
