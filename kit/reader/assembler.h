// Puts rows together into rooms, checks their sizes and hands them on.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "reader/reader.h"

namespace kit {

// A room in the making. A wrong size is kept for later, because a cut-off is the better message.
struct Draft {
    struct OddRow {
        std::size_t begin, end, index, width;
    };
    Room rows;  // no more than five unless any size is allowed
    Layout layout = Layout::kAsWritten;
    std::size_t height = 0;
    std::size_t width = 0;  // of the first row
    std::size_t begin = 0;
    std::size_t end = 0;
    std::optional<OddRow> odd_row;
    bool in_prose = false;  // words follow the cells on the last line

    void add(std::string row, std::size_t row_begin, std::size_t row_end, Sizes sizes);
};

class Assembler {
public:
    Assembler(const Text& text, Sizes sizes, const RoomSink& sink)
        : text_(text), sizes_(sizes), sink_(sink) {}

    // A room that brackets or its own line hold together.
    void add_room(const Draft& room);

    // A row on a line of its own. Lines in a run make a block; `label` is the text before the
    // cells.
    void add_line(Draft line, const std::string& label);
    void add_comment_line(std::size_t offset);
    // Zeros that may be a room. They are refused if they stand between two rooms.
    void add_zeros(std::size_t offset);
    void end_block();

    // Of the last row in the open block, or 0.
    [[nodiscard]] std::size_t block_width() const { return block_.width; }
    // Whether the open block might still want a row.
    [[nodiscard]] bool mid_room() const { return draft_.height > 0; }

    // Says once how an ambiguous form was read.
    void note(std::size_t offset, Input what);
    [[nodiscard]] const Reading& reading() const { return reading_; }

private:
    struct Block {
        std::size_t height = 0, width = 0, begin = 0, first_room = 0;
        std::string first_label, last_label;
        bool label_repeats = false;
        std::optional<std::size_t> last_comment, inner_comment;
    };
    void emit(const Draft& room);
    [[noreturn]] void refuse_height(std::size_t offset, std::size_t room, std::size_t height,
                                    std::optional<Input> hint) const;

    const Text& text_;
    Sizes sizes_;
    const RoomSink& sink_;
    Reading reading_;
    std::optional<Draft> single_row_;  // a room of one row
    std::optional<std::size_t> zeros_after_room_;
    Draft draft_;
    Block block_;
    Block first_block_;
};

}  // namespace kit
