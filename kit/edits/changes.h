// The few ways to change a source text. Each makes the replacements and the words for them
// together, so that an edit's sentence says what it does and nothing else.
#pragma once

#include <string>

#include "edits/editable.h"
#include "edits/layout.h"

namespace kit::edits {

// The replacements lie within `shown`, which the sentence quotes before and after.
Change change_within(const Outline& code, Span shown, const Replacements& replacements);

// The sentence quotes the whole test or item that holds these tokens.
Change change_tokens(const EditableCode& code, Span tokens, const std::string& text);
Change change_token(const EditableCode& code, std::size_t token, const std::string& text);

// Keeps the statement's semicolon, or its lack of one.
Change rewrite(const EditableCode& code, const Statement& statement, const std::string& text);

Change add_before(const Outline& code, const Statement& place, const std::string& text);
Change add_after(const Outline& code, const Statement& place, const std::string& text);

// `text` is the statement as it must be written in its new place.
Change move_before(const Outline& code, const Statement& statement, const Statement& place,
                   const std::string& text);
Change move_after(const Outline& code, const Statement& statement, const Statement& place);

Change take_out(const Outline& code, const Statement& statement);

}  // namespace kit::edits
