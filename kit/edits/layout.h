// Replacements that keep a source text's own indentation and line endings.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "edits/edit.h"
#include "edits/outline.h"

namespace kit::edits {

Replacements operator+(Replacements first, const Replacements& second);

Replacements replace_tokens(const Outline& code, Span tokens, std::string text);
Replacements replace_token(const Outline& code, std::size_t token, std::string text);

// A statement's text, for the functions below: its later lines are joined by \n, and indented as if
// the first were not.
std::string text_of(const Outline& code, const Statement& statement);

// These add braces where a body had none.
Replacements insert_before(const Outline& code, const Statement& statement,
                           const std::string& text);
Replacements insert_after(const Outline& code, const Statement& statement, const std::string& text);

Replacements remove_statement(const Outline& code, const Statement& statement);

}  // namespace kit::edits
