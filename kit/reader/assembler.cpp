#include "reader/assembler.h"

#include <algorithm>
#include <utility>

namespace kit {
namespace {

constexpr std::size_t kTall = 10'000;
constexpr std::size_t kNarrow = 128;

}  // namespace

void Draft::add(std::string row, std::size_t row_begin, std::size_t row_end, Sizes sizes) {
    if (height == 0) {
        begin = row_begin;
        width = row.size();
        rows.reserve(kSide);
    }
    end = row_end;
    for (char& cell : row) cell &= ~('a' - 'A');
    if (!odd_row && row.size() != (sizes == Sizes::kAny ? width : kSide)) {
        odd_row = {row_begin, row_end, height, row.size()};
    }
    ++height;
    if (height > kSide && (odd_row || sizes == Sizes::kFiveByFive)) return;  // it will be refused

    const auto add_to_columns = [&](const std::string& cells) {
        for (std::size_t column = 0; column < width; ++column) rows[column] += cells[column];
    };
    if (height == kTall && width <= kNarrow) {
        layout = Layout::kTransposed;
        for (const std::string& earlier : std::exchange(rows, Room(width))) add_to_columns(earlier);
    }
    if (layout == Layout::kTransposed) {
        add_to_columns(row);
    } else {
        rows.push_back(std::move(row));
    }
}

void Assembler::add_room(const Draft& room) {
    end_block();
    emit(room);
}

void Assembler::emit(const Draft& room) {
    if (zeros_after_room_) text_.refuse(*zeros_after_room_, Input::kZeroForO);
    const std::size_t number = reading_.rooms + 1;
    if (room.height == 1 && (!single_row_ || room.in_prose)) single_row_ = room;
    // A sentence that names the letters, beside real rooms, must not become a room itself.
    if (single_row_ && single_row_->in_prose &&
        (number > 1 || (sizes_ != Sizes::kAny && room.odd_row))) {
        text_.refuse(single_row_->begin,
                     {Input::kCellsOrProse, {text_.excerpt(single_row_->begin, single_row_->end)}});
    }
    if (const auto& odd = room.odd_row) {
        const Input what = sizes_ == Sizes::kAny ? Input::kRaggedRow : Input::kRowNotFive;
        text_.refuse(odd->begin, {what,
                                  {number, odd->index + 1, odd->width,
                                   text_.excerpt(odd->begin, odd->end), room.width}});
    }
    if (sizes_ == Sizes::kFiveByFive && room.height != kSide) {
        refuse_height(room.begin, number, room.height,
                      room.height > kSide ? std::optional(Input::kPartRooms) : std::nullopt);
    }
    if (room.height == 1 &&
        text_.view(room.begin, room.end).find_first_of("\r\n") != std::string_view::npos) {
        text_.refuse(room.begin, Input::kOneRowOrSeveral);
    }
    // Sizes that more often come from several rooms run together, or from one torn apart.
    const std::size_t width = room.width;
    if (std::min(room.height, width) == kSide && room.height != width &&
        room.height * width % kCells.size() == 0) {
        note(room.begin, Input::kNotCutIntoFives);
    }
    if (single_row_ && number > 1) note(single_row_->begin, Input::kRowAsRoom);
    ++reading_.rooms;
    sink_(room.rows, room.layout);
}

void Assembler::add_line(Draft line, const std::string& label) {
    // Labels start a room where they come back, start over (rows 1 to 5) or move on (room 1, 2).
    if (label != block_.last_label && !block_.first_label.empty() &&
        (block_.last_label.empty() || label == block_.first_label || block_.label_repeats)) {
        end_block();
    }
    if (block_.height == 0) {
        block_.begin = line.begin;
        block_.first_room = reading_.rooms + 1;
        block_.first_label = label;
    }
    block_.label_repeats = block_.height > 0 && label == block_.last_label;
    if (block_.label_repeats && label == "0" && sizes_ == Sizes::kAny) {
        text_.refuse(line.begin, Input::kZeroOrLabel);
    }
    block_.last_label = label;
    block_.width = line.width;
    ++block_.height;
    if (!block_.inner_comment) block_.inner_comment = block_.last_comment;
    if (block_.inner_comment && (sizes_ == Sizes::kAny || block_.height > kSide)) {
        text_.refuse(*block_.inner_comment, Input::kEndsAtComment);
    }
    draft_.in_prose = line.in_prose;
    draft_.add(std::move(line.rows[0]), line.begin, line.end, sizes_);
    if (sizes_ == Sizes::kFiveByFive && draft_.height == kSide) emit(std::exchange(draft_, {}));
}

void Assembler::add_comment_line(std::size_t offset) {
    if (mid_room()) block_.last_comment = offset;
}

void Assembler::add_zeros(std::size_t offset) {
    if (reading_.rooms > 0 && !zeros_after_room_) zeros_after_room_ = offset;
}

void Assembler::end_block() {
    if (block_.height == 0) return;
    const Block block = std::exchange(block_, {});
    if (sizes_ == Sizes::kAny) {
        emit(std::exchange(draft_, {}));
        return;
    }
    if (draft_.odd_row) emit(draft_);
    const Input hint = block.height < kSide ? Input::kBlankEndsRoom : Input::kPartRooms;
    if (mid_room()) refuse_height(block.begin, block.first_room, block.height, hint);
    // Cutting a long block into fives is safe only if the text does not part other rooms itself.
    if (first_block_.height == 0) first_block_ = block;
    if (first_block_.height != block.height) {
        const Block& longer = block.height > first_block_.height ? block : first_block_;
        refuse_height(longer.begin, longer.first_room, longer.height, Input::kPartRooms);
    }
}

void Assembler::refuse_height(std::size_t offset, std::size_t room, std::size_t height,
                              std::optional<Input> hint) const {
    text_.refuse(offset, {Input::kHeightNotFive, {room, height}}, hint);
}

void Assembler::note(std::size_t offset, Input what) {
    for (const Remark& earlier : reading_.notes) {
        if (earlier.what.kind == what) return;
    }
    reading_.notes.push_back({text_.place(offset), what});
}

}  // namespace kit
