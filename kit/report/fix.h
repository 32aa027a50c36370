// What --fix found, in words. It is part of a verdict's view.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "edits/diff.h"
#include "judge/fix.h"
#include "report/words.h"

namespace kit {

struct EditView {
    std::vector<int> lines;
    std::string sentence;   // what the edit does
    std::string row;        // the same, for a table
    std::string assurance;  // what is known of the edited file
    std::vector<Hunk> hunks;
    std::string unified_diff;
    std::string source;  // with the edit
};

struct FixView {
    std::optional<EditView> edit;
    std::string why_none;  // if there is none, and one was looked for
    std::size_t edits_tried = 0;
    bool gave_up = false;
};

FixView fix_view(const FixSearch& search, const Report& report, const std::string& file,
                 const std::string& source, const Words& words);

}  // namespace kit
