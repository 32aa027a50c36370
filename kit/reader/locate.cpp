#include "reader/locate.h"

#include "reader/reader.h"

namespace kit {
namespace {

constexpr int kMostRepairs = 130;  // enough for a call with every cell mistyped

// Writes `letter` in place of what was refused. False for an error of another kind.
bool repair(std::string& text, const Remark& error, char letter) {
    const Input kind = error.what.kind;
    if (!error.offset || *error.offset >= text.size()) return false;
    if (kind == Input::kEmptyString) {
        text.insert(*error.offset, kSide, letter);
        return true;
    }
    if (kind != Input::kNotACell && kind != Input::kLookalike && kind != Input::kZeroForO)
        return false;
    text.replace(*error.offset, character_size(text[*error.offset]), 1, letter);
    return true;
}

// The rooms that can be read with `letter` at the error, and with later typos repaired too.
Places rooms_with(std::string text, const Remark& error, char letter) {
    Places rooms;
    bool is_repaired = repair(text, error, letter);
    for (int repairs = 0; is_repaired && repairs < kMostRepairs; ++repairs) {
        rooms.clear();
        try {
            read_rooms({"", text}, Sizes::kFiveByFive,
                       [&](const Room& room, Layout /*layout*/) { rooms.push_back(room); });
            break;
        } catch (const InputError& next) {
            is_repaired = repair(text, next.remark, 'O');
        }
    }
    return rooms;
}

}  // namespace

// The reader cannot know this when it meets the character. But read with an O there and then with
// an X, the text gives rooms that differ in just that row.
std::optional<RoomAndRow> locate(const std::string& utf8, const Remark& error) {
    const Places with_table = rooms_with(utf8, error, 'O');
    const Places with_partition = rooms_with(utf8, error, 'X');
    if (with_table.size() != with_partition.size()) return std::nullopt;
    for (std::size_t room = 0; room < with_table.size(); ++room) {
        for (std::size_t row = 0; row < kSide; ++row) {
            if (with_table[room][row] != with_partition[room][row])
                return RoomAndRow{room + 1, row + 1};
        }
    }
    return std::nullopt;
}

}  // namespace kit
