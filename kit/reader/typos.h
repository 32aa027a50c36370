// Tells a mistyped row, which must be refused, from a title or a piece of code, which is skipped.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "reader/lexer.h"

namespace kit {

constexpr auto kNotFound = std::string_view::npos;

bool looks_like_row(std::string_view word);

// Whether this many cells follow one another somewhere in it, with at most punctuation between.
bool holds_cells(std::string_view text, std::size_t count);

// Such as 3, -1, 2.5 or #4.
bool is_number(std::string_view word);

// For a word that stands where cells should: names its first character that is not one.
[[noreturn]] void refuse_as_cells(const Text& text, const Token& word,
                                  std::optional<Input> hint = {});

}  // namespace kit
