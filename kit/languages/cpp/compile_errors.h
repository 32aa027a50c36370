// Reads the errors that GCC or Clang prints about the copy of a user's file.
#pragma once

#include <string>
#include <vector>

#include "judge/fact.h"

namespace kit {

// The first few errors, each at the user's line that caused it if the compiler names one, and with
// any advice that its notes support. Empty if no error has a source location: then the compiler
// failed, and not the file.
std::vector<Fact> parse_compile_errors(const std::string& output);

}  // namespace kit
