// Reads what C++ compilers and sanitizers print about the copy of a user's file.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/fact.h"

namespace kit {

constexpr const char* kCppCopy = "submission.cpp";

Fact link_error(const std::string& output);

// The few warnings that point at real bugs.
std::vector<Fact> useful_warnings(const std::string& output);

// The standard headers that the compiler suggests.
std::vector<std::string> suggested_headers(const std::string& output);

// The error that a sanitizer or a library assertion reports, if one does.
std::optional<Fact> sanitizer_error_in(const std::string& output);

// The innermost line of the user's in the report that ends this output.
std::optional<int> line_in_report(const std::string& output);

}  // namespace kit
