// Finds the user's compiler and runtimes.
#pragma once

#include <string>

#include "process/process.h"

namespace kit {

// An environment variable; empty if it is not set.
std::string value_of(const char* variable);

// The absolute path of a program, looked up in PATH if it has no slash. Empty if there is none.
std::string find_program(const std::string& name);

// An environment variable, split at spaces outside quotes. Nothing is expanded.
Arguments words_of(const char* variable);

// The command that the variable holds, or else the first of the names that is on the PATH.
Arguments find_command(const char* variable, const Arguments& names);

Arguments operator+(Arguments first, const Arguments& second);

}  // namespace kit
