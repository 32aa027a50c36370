// Finds a line that has the shape of a room but not its cells, in a text with one room to a line.
// Skipping it would shift the answers of the later rooms.
#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "reader/lexer.h"

namespace kit {

class LostRoomFinder {
public:
    explicit LostRoomFinder(const Text& text) : text_(text) {}

    // For what stands outside brackets.
    void add_word_before_cells(const Token& word);
    void add_word_after_cells() { ++trailing_count_; }
    void add_comment_before_cells(const Token& comment);

    // One of these ends each line. The first two throw InputError once both kinds have been seen.
    void end_room_line();
    void end_line_without_cells();
    void end_other_line();

private:
    // What stands around the rows on a room's line.
    struct RoomLine {
        std::size_t label_size;  // in words
        std::string label_stem;
        std::size_t trailing_count;  // such as a column of answers
    };

    [[nodiscard]] std::string get_stem(std::span<const Token> label) const;
    void refuse_if_lost(std::span<const Token> words) const;

    const Text& text_;
    std::vector<Token> words_;  // of the current line
    std::size_t trailing_count_ = 0;
    std::optional<RoomLine> last_room_;
    std::deque<std::vector<Token>> skipped_lines_;  // since that room
};

}  // namespace kit
