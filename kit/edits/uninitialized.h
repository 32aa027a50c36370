// Finds the C++ variables that may start with an indeterminate value.
#pragma once

#include <string>
#include <vector>

#include "edits/outline.h"

namespace kit::edits {

// The names of the local variables that are declared with no initializer, and of the data members
// that a constructor does not mention. A variable of an unknown type counts.
std::vector<Token> find_uninitialized_variables(const Outline& code);

// The source with each local `bool flag;` changed to `bool flag = true;`.
std::string initialize_bools_to_true(const Outline& code);

}  // namespace kit::edits
