// A list is the inside of a pair of brackets, or a line outside all brackets. It may hold letters
// (and is then a row), rows (and is then a room) or rooms. This tracks what one holds, and refuses
// whatever else stands where a cell, a row or a room could have been lost.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "reader/assembler.h"
#include "reader/lexer.h"

namespace kit {

class List {
public:
    List(const Text& text, Sizes sizes, const Token& open)
        : text_(&text), sizes_(sizes), open_(open) {}

    void add_cells(const Token& cells);
    void add_word(const Token& word);
    void add_newline() { ++newlines_; }
    void add_comma();
    // Takes in a finished inner list; a room goes to the assembler.
    void add_list(List& inner, const Token& close, Assembler& assembler);
    // Checks the whole list, and turns its letters into a row.
    void finish();

    [[nodiscard]] const Token& open() const { return open_; }
    [[nodiscard]] bool has_cells() const { return rows_.height > 0 || !letters_.empty(); }
    [[nodiscard]] bool has_rooms() const { return has_rooms_; }
    [[nodiscard]] bool ends_in_words() const { return word_after_ && words_ > numbers_; }
    [[nodiscard]] Draft& rows() { return rows_; }

private:
    // What stands between two commas and holds no cells.
    struct Filler {
        Token last;
        bool number = false;
    };
    void add_row(std::string row, std::size_t begin, std::size_t end);
    void check_end_word(const std::optional<Token>& word, bool trailing) const;
    [[noreturn]] void refuse_filler(const Token& token, Input lost) const;

    const Text* text_;
    Sizes sizes_;
    Token open_;

    std::string letters_;
    Token first_cells_;
    Token last_cells_;
    Draft rows_;
    bool is_row_ = false;
    bool has_rooms_ = false;
    bool holds_room_itself_ = false;
    std::size_t newlines_ = 0;  // since the last cells
    std::size_t wrapped_rows_ = 0;
    std::optional<std::size_t> matrix_;  // where a row of quoted letters starts

    std::optional<Token> word_before_;  // the last one before the cells
    std::optional<Token> word_after_;   // the first one after cells
    std::size_t words_ = 0;
    std::size_t numbers_ = 0;
    bool has_keys_ = false;

    bool element_has_cells_ = false;
    bool element_has_key_ = false;
    std::optional<Filler> filler_;
    std::optional<Token> lost_row_;
    std::optional<Token> lost_room_;
};

}  // namespace kit
