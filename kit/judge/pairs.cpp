#include "judge/pairs.h"

#include <algorithm>

#include "judge/tester.h"
#include "support/oracle.h"
#include "support/random.h"

namespace kit {
namespace {

// The cells of the seatings below that the floor will fill.
constexpr char kFloor = '.';

std::vector<Grid> two_people_seatings() {
    std::vector<Grid> all;
    for (auto one = kCells.begin(); one != kCells.end(); ++one) {
        for (auto other = one + 1; other != kCells.end(); ++other) {
            std::vector<Grid> rooms{filled(kFloor)};
            at(rooms[0], *one) = at(rooms[0], *other) = 'P';
            for (const Cell between : kCells) {
                if (distance(*one, between) != 1 || distance(between, *other) != 1) continue;
                for (Grid room : std::exchange(rooms, {})) {
                    for (const char filling : {'O', 'X'}) {
                        at(room, between) = filling;
                        rooms.push_back(room);
                    }
                }
            }
            all.insert(all.end(), rooms.begin(), rooms.end());
        }
    }
    return all;
}

// A floor is given as its percentage of partitions.
std::vector<Call> on_floors(std::vector<Grid> seatings,
                            const std::vector<int>& floors = {0, 100, 40}) {
    Random random(3);
    random.shuffle(seatings);
    std::vector<Call> calls;
    for (const int percent_partitions : floors) {
        Places rooms;
        for (Grid room : seatings) {
            for (const Cell cell : cells_with(room, kFloor)) {
                at(room, cell) = random.below(100) < percent_partitions ? 'X' : 'O';
            }
            rooms.push_back(to_room(room));
        }
        for (const Call& call : to_calls(rooms)) calls.push_back(call);
        std::ranges::rotate(seatings, seatings.begin() + 1);
    }
    return calls;
}

// `one` comes before `other` in reading order, here and below.
std::vector<Trait> kinds_in_line(Cell one, Cell other) {
    const bool in_row = one.row == other.row;
    std::vector<Trait> kinds{Trait::kTooClose, Trait::kInLine,
                             in_row ? Trait::kInRow : Trait::kInColumn};
    if (distance(one, other) == 1) {
        kinds.push_back(Trait::kSideBySide);
        kinds.push_back(in_row ? Trait::kSideBySideInRow : Trait::kSideBySideInColumn);
    } else {
        kinds.insert(kinds.end(), {Trait::kTwoSteps, Trait::kTwoApart});
        kinds.push_back(in_row ? Trait::kTwoApartInRow : Trait::kTwoApartInColumn);
    }
    return kinds;
}

std::vector<Trait> kinds_on_diagonal(const Grid& room, Cell one, Cell other) {
    const bool falls = one.column < other.column;
    std::vector<Trait> kinds{Trait::kTooClose, Trait::kTwoSteps, Trait::kDiagonal,
                             falls ? Trait::kFalling : Trait::kRising};
    const Trait one_blocked = falls ? Trait::kFallingOneBlocked : Trait::kRisingOneBlocked;
    if (room[one.row][other.column] == 'X') {
        kinds.insert(kinds.end(), {Trait::kOneCornerBlocked, one_blocked, Trait::kUpperBlocked});
        kinds.push_back(falls ? Trait::kFallingUpperBlocked : Trait::kRisingUpperBlocked);
    } else if (room[other.row][one.column] == 'X') {
        kinds.insert(kinds.end(), {Trait::kOneCornerBlocked, one_blocked, Trait::kLowerBlocked});
        kinds.push_back(falls ? Trait::kFallingLowerBlocked : Trait::kRisingLowerBlocked);
    } else {
        kinds.push_back(Trait::kNoCornerBlocked);
    }
    return kinds;
}

std::vector<Trait> kinds_of(const Grid& room, Cell one, Cell other) {
    if (distance(one, other) > 3) return {Trait::kFarApart};
    if (distance(one, other) == 3) return {Trait::kFarApart, Trait::kThreeSteps};
    const bool in_line = one.row == other.row || one.column == other.column;
    if (pair_is_allowed(room, one, other)) {
        if (!in_line) return {Trait::kSeparated, Trait::kSeparatedOnDiagonal};
        return {Trait::kSeparated, Trait::kSeparatedInLine,
                one.row == other.row ? Trait::kSeparatedInRow : Trait::kSeparatedInColumn};
    }
    return in_line ? kinds_in_line(one, other) : kinds_on_diagonal(room, one, other);
}

}  // namespace

const std::vector<Call>& one_person_calls() {
    static const std::vector<Call> calls = [] {
        std::vector<Grid> seatings;
        for (const Cell seat : kCells) at(seatings.emplace_back(filled(kFloor)), seat) = 'P';
        return on_floors(seatings);
    }();
    return calls;
}

const std::vector<Call>& two_people_calls() {
    static const std::vector<Call> calls = on_floors(two_people_seatings());
    return calls;
}

std::vector<Call> two_people_on_tables() { return on_floors(two_people_seatings(), {0}); }

std::vector<Trait> traits_of(const Grid& room, std::size_t position) {
    const std::vector<Cell> people = cells_with(room, 'P');
    const Cell one = people.at(0);
    const Cell other = people.at(1);
    const bool first_row = one.row == 0;
    const bool last_row = other.row == kSide - 1;
    const bool first_column = std::min(one.column, other.column) == 0;
    const bool last_column = std::max(one.column, other.column) == kSide - 1;

    std::vector<Trait> traits = kinds_of(room, one, other);
    if (first_row) traits.push_back(Trait::kFirstRow);
    if (first_column) traits.push_back(Trait::kFirstColumn);
    if (last_row) traits.push_back(Trait::kLastRow);
    if (last_column) traits.push_back(Trait::kLastColumn);
    if (first_row || first_column) traits.push_back(Trait::kFirstRowOrColumn);
    if (last_row || last_column) traits.push_back(Trait::kLastRowOrColumn);
    if (first_row || first_column || last_row || last_column) traits.push_back(Trait::kOnEdge);
    if (!cells_with(room, 'X').empty()) traits.push_back(Trait::kWithPartitions);
    traits.push_back(position == kRoomsPerCall - 1 ? Trait::kLastRoom : Trait::kEarlierRoom);
    if (position > 0) traits.push_back(Trait::kLaterRoom);
    return traits;
}

}  // namespace kit
