// Cuts a text into words, brackets and line ends, which is all that any form of input needs.
#pragma once

#include <cstddef>

#include "reader/text.h"

namespace kit {

struct Token {
    enum Kind { kCellWord, kWord, kOpen, kClose, kComment, kNewline, kEnd };
    Kind kind =
        kNewline;  // kCellWord is a word of P, O and X alone, in either case, and perhaps **
    std::size_t begin = 0;
    std::size_t end = 0;
    char bracket = '\0';  // the opening one of ( [ {, or " around a string of several words
    bool quoted = false;  // a string of one word, or of none
    bool key = false;     // a : or = follows
    bool after_comma = false;

    [[nodiscard]] std::size_t size() const { return end - begin; }
};

class Lexer {
public:
    enum class Part { kCode, kComments };
    Lexer(const Text& text, Part part) : text_(text), part_(part) {}
    Token next();

private:
    enum class Sort {
        kLetter,
        kBlank,
        kComma,
        kQuote,
        kApostrophe,
        kBackquote,
        kBracket,
        kLineEnd
    };
    struct Character {
        Sort sort;
        std::size_t size;
    };
    Character character(std::size_t offset);
    std::size_t skip(std::size_t offset, Sort sort);
    bool key_follows(std::size_t offset);
    std::size_t comment_end();

    Token scan();
    Token take(Token::Kind kind, std::size_t size, char bracket = '\0');
    Token word(std::size_t begin, std::size_t end, std::size_t resume);
    bool open_string(Token& token);

    const Text& text_;
    Part part_;
    std::size_t offset_ = 0;
    std::size_t string_end_ = 0;   // the closing quote, while inside a string
    std::size_t comment_end_ = 0;  // while reading the inside of a comment
    Token::Kind previous_ = Token::kNewline;
};

}  // namespace kit
