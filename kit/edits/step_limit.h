// Many edits make an endless loop. Counting its rounds ends it at once and in the same way on every
// run, where a time limit would cost a wait and a new process.
#pragma once

#include <string>
#include <string_view>

#include "edits/syntax.h"

namespace kit {

// A copy that throws after `most_steps` rounds of loops and recursive calls since it was loaded.
// It is for screening only, and its line numbers differ.
std::string with_step_limit(std::string_view source, Syntax syntax, int most_steps);

}  // namespace kit
