#include "reader/list.h"

#include <algorithm>
#include <utility>

#include "reader/typos.h"

namespace kit {

void List::add_cells(const Token& cells) {
    if (word_after_) refuse_as_cells(*text_, *word_after_);
    if (!has_cells()) first_cells_ = cells;
    if (has_cells() && newlines_ > 1 && !cells.quoted && !cells.after_comma) {
        text_->refuse(cells.begin, Input::kBlankInBrackets);
    }
    const std::string_view word = text_->view(cells.begin, cells.end);
    if (word.size() > 1 || rows_.height > 0) {
        std::string row(word);
        if (row.contains('*')) std::erase(row, '*');  // Markdown's bold
        add_row(std::move(row), cells.begin, cells.end);
    } else {
        // On a line a doubled separator is a spreadsheet's empty cell; in brackets a ; ends a row.
        const auto gap = text_->view(letters_.empty() ? cells.begin : last_cells_.end, cells.begin);
        for (const char separator : std::string_view(open_.bracket == '\0' ? ",;|\t" : ",")) {
            if (newlines_ == 0 && std::ranges::count(gap, separator) > 1) {
                text_->refuse(last_cells_.end, Input::kEmptyCell);
            }
        }
        if (open_.bracket != '\0' && gap.contains(';')) {
            text_->refuse(cells.begin, Input::kRowStartsHere);
        }
        letters_ += word;
    }
    last_cells_ = cells;
    newlines_ = 0;
    element_has_cells_ = true;
}

void List::add_row(std::string row, std::size_t begin, std::size_t end) {
    if (!letters_.empty()) {
        text_->refuse(first_cells_.begin, Input::kLoneCell);
    }
    rows_.add(std::move(row), begin, end, sizes_);
}

void List::add_word(const Token& word) {
    const std::string_view letters = text_->view(word.begin, word.end);
    if (looks_like_row(letters)) refuse_as_cells(*text_, word);
    ++words_;
    if (word.key) {
        has_keys_ = element_has_key_ = true;
        filler_.reset();
        if (!has_cells()) word_before_.reset();
        return;
    }
    filler_ = {word, is_number(letters)};
    numbers_ += filler_->number ? 1 : 0;
    // Bare words beside quoted cells are code: new String("POOOP"), "POOOP".to_string().
    if (letters.empty() || (element_has_key_ && filler_->number && open_.bracket != '\0')) return;
    if (!has_cells()) {
        word_before_ = word;
    } else if (!word_after_ && (word.quoted || !last_cells_.quoted)) {
        word_after_ = word;
    }
}

void List::add_comma() {
    if (filler_ && !element_has_cells_ && open_.bracket != '\0') {
        if (!lost_row_ && !(element_has_key_ && filler_->number)) lost_row_ = filler_->last;
        // Round brackets may be a call, whose other arguments are no rooms.
        const bool could_be_room = open_.bracket != '(' || (filler_->last.kind == Token::kOpen &&
                                                            filler_->last.bracket != '"');
        if (!lost_room_ && !filler_->number && could_be_room) lost_room_ = filler_->last;
    }
    filler_.reset();
    element_has_cells_ = element_has_key_ = false;
}

void List::add_list(List& inner, const Token& close, Assembler& assembler) {
    const char bracket = inner.open_.bracket;
    const bool wrapper = inner.rows_.height == 1 && (bracket == '(' || bracket == '"');
    if (!inner.has_cells() && !inner.has_rooms_) {
        ++words_;
        const bool numbers = inner.words_ > 0 && inner.numbers_ == inner.words_;
        numbers_ += numbers ? 1 : 0;
        filler_ = {inner.open_, numbers};
        if (close.key) has_keys_ = element_has_key_ = true;
        return;
    }
    element_has_cells_ = true;
    if (inner.is_row_ || wrapper) {
        if (word_after_) refuse_as_cells(*text_, *word_after_);
        if (!inner.is_row_ && bracket == '(' && ++wrapped_rows_ > 1 && sizes_ == Sizes::kAny) {
            text_->refuse(inner.rows_.begin, Input::kRowOrRoom);
        }
        if (inner.is_row_ && inner.last_cells_.quoted) matrix_ = inner.open_.begin;
        add_row(std::move(inner.rows_.rows[0]), inner.rows_.begin, inner.rows_.end);
        last_cells_.quoted = true;
        return;
    }
    has_rooms_ = true;
    if (!inner.has_cells()) return;
    holds_room_itself_ = true;
    if (inner.matrix_ && sizes_ == Sizes::kAny && inner.rows_.height > 1 && open_.bracket == '\0') {
        assembler.note(*inner.matrix_, Input::kLettersAsRow);
    }
    assembler.add_room(inner.rows_);
}

void List::finish() {
    add_comma();
    if (holds_room_itself_ && !has_keys_ && lost_room_)
        refuse_filler(*lost_room_, Input::kLostRoom);
    if (!has_cells()) return;
    if (has_rooms_) {
        text_->refuse(letters_.empty() ? rows_.begin : first_cells_.begin, Input::kOutsideRooms);
    }
    if (lost_row_) refuse_filler(*lost_row_, letters_.empty() ? Input::kLostRow : Input::kLostCell);
    check_end_word(word_before_, false);
    check_end_word(word_after_, true);
    if (letters_.empty()) return;
    is_row_ = true;
    add_row(std::exchange(letters_, {}), first_cells_.begin, last_cells_.end);
}

// A word next to the cells is a label, unless it is as long as they are and may be one of them.
void List::check_end_word(const std::optional<Token>& word, bool trailing) const {
    if (!word || (last_cells_.quoted && !word->quoted)) return;
    const std::string_view letters = text_->view(word->begin, word->end);
    if (count_characters(letters) != last_cells_.size()) return;
    const std::size_t items = std::max(letters_.size(), rows_.height);
    const bool complete = sizes_ == Sizes::kFiveByFive && (items == kSide || rows_.height == 1);
    const bool suspect = is_number(letters) ? trailing && letters == "0" && !complete
                                            : !complete || (trailing && letters.size() == 1);
    if (suspect) refuse_as_cells(*text_, *word);
}

void List::refuse_filler(const Token& token, Input lost) const {
    if (token.kind == Token::kOpen) text_->refuse(token.begin, Input::kNoCells, lost);
    refuse_as_cells(*text_, token, lost);
}

}  // namespace kit
