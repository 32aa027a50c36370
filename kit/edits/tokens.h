// One tokenizer for the four languages. It takes any text, and leaves out comments and C++'s
// preprocessor lines.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "edits/syntax.h"

namespace kit::edits {

constexpr std::size_t kNowhere = std::string_view::npos;

enum class TokenKind { kName, kNumber, kString, kSymbol };

struct Token {
    TokenKind kind = TokenKind::kSymbol;
    std::string_view text;
    std::size_t begin = 0;  // in the source
    int line = 0;
    bool starts_line = false;
    bool is_in_type = false;         // as in vector<int>, where < is no comparison
    std::size_t partner = kNowhere;  // of a bracket: the index of the other one

    [[nodiscard]] std::size_t end() const { return begin + text.size(); }
    [[nodiscard]] bool is(std::string_view list) const { return is_one_of(text, list); }
    [[nodiscard]] bool opens() const { return is("( [ {"); }
    [[nodiscard]] bool closes() const { return is(") ] }"); }
};

std::vector<Token> tokenize(std::string_view source, Syntax syntax);

// The preprocessor lines of C++, in order, each from its `#`.
std::vector<std::string_view> directives_in(std::string_view source);

// The tokens of a #define, from the macro's name on. None for any other directive.
std::vector<Token> macro_in(std::string_view directive);

}  // namespace kit::edits
