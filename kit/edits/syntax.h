// The few facts about each language that reading and editing its source takes.
#pragma once

#include <string_view>

namespace kit {

enum class Syntax { kCpp, kPython, kJava, kJavaScript };

// Python and JavaScript, whose top-level code runs as the file loads.
constexpr bool is_script(Syntax syntax) {
    return syntax == Syntax::kPython || syntax == Syntax::kJavaScript;
}

namespace edits {

struct Spelling {
    std::string_view line_comment;
    std::string_view and_operator;
    std::string_view or_operator;
    std::string_view not_prefix;
    std::string_view true_literal;
    std::string_view false_literal;
};

const Spelling& spelling_of(Syntax syntax);

// Keywords, built-in constants and the names of common types: never a variable of the user's.
bool is_reserved(std::string_view name, Syntax syntax);

// Whether `<` after this name opens a list of types, as in vector<int>.
bool is_generic_type(std::string_view name, Syntax syntax);

// Whether `word` is among the words of `list`, which single spaces separate.
bool is_one_of(std::string_view word, std::string_view list);

}  // namespace edits
}  // namespace kit
