// The test code that learners leave at the top level of a Python or JavaScript file: a statement
// that calls `solution`, or one that follows it and sets up nothing that `solution` uses.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "edits/edit.h"

namespace kit {

struct TestCode {
    std::string text_without;      // with spaces in its place, so that lines keep their numbers
    std::vector<Change> removals;  // the same as an edit
    std::vector<int> lines;
};

// Empty if there is none, or if a statement that calls `solution` may set something up as well.
std::optional<TestCode> find_test_code(std::string_view source, Syntax syntax);

// False if the top-level statement on `line` is an import, a definition of a function, or sets up
// something that `solution` uses.
bool may_be_test_code(std::string_view source, Syntax syntax, int line);

}  // namespace kit
