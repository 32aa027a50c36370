// Which names in a Python or JavaScript text stand for a function's parameter.
#pragma once

#include <cstddef>
#include <set>

#include "edits/outline.h"

namespace kit::edits {

// The tokens that declare or use a parameter of any function around them, lambdas and arrow
// functions included.
std::set<std::size_t> parameter_tokens(const Outline& code);

}  // namespace kit::edits
