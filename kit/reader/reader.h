// Finds the rooms in a text, in whatever form a person holds them. kit/README.md has the rules.
#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "reader/text.h"
#include "support/room.h"

namespace kit {

constexpr std::size_t kMaxDepth = 32;

enum class Sizes { kFiveByFive, kAny };

struct Reading {
    std::size_t rooms = 0;
    std::vector<Remark> notes;  // how an ambiguous form was read
};

// A string for each row would make a very tall, narrow room many times larger than its text. So
// such a room comes with its columns as rows, which keeps its answer.
enum class Layout { kAsWritten, kTransposed };

using RoomSink = std::function<void(const Room&, Layout)>;

// Passes each room on as it is found: a rectangle of P, O and X. Throws InputError, possibly after
// some rooms, so print nothing until this returns. A text can be read more than once.
Reading read_rooms(const Text& text, Sizes sizes, const RoomSink& sink);

}  // namespace kit
