#include "reader/lost_rooms.h"

#include <algorithm>

#include "reader/header.h"
#include "reader/typos.h"
#include "support/room.h"

namespace kit {
namespace {

// These keep the memory constant.
constexpr std::size_t kMaxWordCount = 12;
constexpr std::size_t kMaxLineCount = 100;

// Five zeros, five words of five characters, or five numbers of which a spreadsheet has dropped
// leading zeros. A table's rule of dashes is none of these.
bool has_room_shape(const Text& text, std::span<const Token> rows) {
    std::size_t zero_count = 0;
    std::size_t number_count = 0;
    std::size_t row_count = 0;
    std::size_t rule_count = 0;
    for (const Token& row : rows) {
        const std::string_view word = text.view(row.begin, row.end);
        if (row.key && &row != &rows.back()) return false;
        if (word == "0") ++zero_count;
        if (is_number(word) && word.size() <= kSide) ++number_count;
        if (count_characters(word) == kSide) ++row_count;
        if (word.find_first_not_of("-_*~+") == kNotFound) ++rule_count;
    }
    if (rule_count == kSide || names_rows(text.view(rows[0].begin, rows.back().end), kSide))
        return false;
    return zero_count == kSide || row_count == kSide || (number_count == kSide && row_count > 0);
}

}  // namespace

void LostRoomFinder::add_word_before_cells(const Token& word) {
    if (words_.size() <= kMaxWordCount) words_.push_back(word);
}

// A row such as `#..#.` starts a comment, unless five rows have come before it.
void LostRoomFinder::add_comment_before_cells(const Token& comment) {
    if (text_[comment.begin] != '#' || words_.size() >= kSide) return;
    const std::string_view letters = text_.view(comment.begin, comment.end);
    constexpr std::string_view kSeparators = " ,;|\t";
    if (letters.find_first_of(kSeparators) != kSide && letters.size() != kSide) return;
    for (std::size_t begin = 0; begin != kNotFound;) {
        const std::size_t end = std::min(letters.find_first_of(kSeparators, begin), letters.size());
        add_word_before_cells({Token::kWord, comment.begin + begin, comment.begin + end});
        begin = letters.find_first_not_of(kSeparators, end);
    }
}

// Without digits, so that `room1` and `room2` have the same.
std::string LostRoomFinder::get_stem(std::span<const Token> label) const {
    std::string stem;
    for (const Token& word : label) stem += text_.excerpt(word.begin, word.end);
    std::erase_if(stem, [](char byte) { return byte >= '0' && byte <= '9'; });
    return stem;
}

// The line may be bare, or laid out as the room's line is. After a key that is unlike the room's,
// as in `expected: 0 0 0 0 0`, it is an answer.
void LostRoomFinder::refuse_if_lost(std::span<const Token> words) const {
    if (words.size() != kSide) {
        if (words.size() != last_room_->label_size + kSide + last_room_->trailing_count) return;
        const std::span<const Token> label = words.first(last_room_->label_size);
        const bool has_key = std::ranges::any_of(label, &Token::key);
        if (has_key && get_stem(label) != last_room_->label_stem) return;
        words = words.subspan(label.size(), kSide);
    }
    if (has_room_shape(text_, words)) refuse_as_cells(text_, words[0], Input::kLineShapedLikeRoom);
}

void LostRoomFinder::end_room_line() {
    last_room_ = {words_.size(), get_stem(words_), trailing_count_};
    for (const std::vector<Token>& words : skipped_lines_) refuse_if_lost(words);
    skipped_lines_.clear();
    end_other_line();
}

void LostRoomFinder::end_line_without_cells() {
    if (words_.size() >= kSide && words_.size() <= kMaxWordCount) {
        if (last_room_) refuse_if_lost(words_);
        if (skipped_lines_.size() == kMaxLineCount) skipped_lines_.pop_front();
        skipped_lines_.push_back(words_);
    }
    end_other_line();
}

void LostRoomFinder::end_other_line() {
    words_.clear();
    trailing_count_ = 0;
}

}  // namespace kit
