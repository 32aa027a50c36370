// The rule as the problem states it, pair by pair. Everything else is checked against this.
#pragma once

#include <vector>

#include "support/room.h"

namespace kit {

// For two different people in a rectangular Room or a Grid.
template <class Rows>
bool pair_is_allowed(const Rows& room, Cell one, Cell other) {
    if (distance(one, other) > kDistance) return true;
    if (distance(one, other) == 1) return false;
    if (one.row == other.row || one.column == other.column) {
        return room[(one.row + other.row) / 2][(one.column + other.column) / 2] == 'X';
    }
    return room[one.row][other.column] == 'X' && room[other.row][one.column] == 'X';
}

template <class Rows>
bool follows_rule(const Rows& room) {
    const std::vector<Cell> people = cells_with(room, 'P');
    for (auto one = people.begin(); one != people.end(); ++one) {
        // People come in reading order, so once one is three rows down, so are the rest.
        for (auto other = one + 1; other != people.end() && other->row <= one->row + kDistance;
             ++other) {
            if (!pair_is_allowed(room, *one, *other)) return false;
        }
    }
    return true;
}

// The right return value for a list of Rooms or Grids.
template <class Rooms>
std::vector<int> right_answer(const Rooms& rooms) {
    std::vector<int> answer;
    answer.reserve(rooms.size());
    for (const auto& room : rooms) answer.push_back(follows_rule(room) ? 1 : 0);
    return answer;
}

}  // namespace kit
