#pragma once

#include "support/room.h"

namespace kit {

// The bit that a bitboard gives to a cell. Asking the file keeps its layout out of the tests.
template <class Bitboard>
auto bit_of(Cell cell) {
    Grid room = filled('X');
    at(room, cell) = 'P';
    return Bitboard::masks_of(to_room(room)).people;
}

}  // namespace kit
