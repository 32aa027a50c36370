#include "support/families.h"

#include <algorithm>
#include <memory>
#include <utility>

namespace kit {
namespace {

// Every way to seat people on an open floor such that `may_sit` allows each in turn.
// `after_sitting` may add partitions, but none on a seat that `may_sit` would allow.
template <class MaySit, class AfterSitting>
std::vector<Grid> seatings(MaySit may_sit, AfterSitting after_sitting) {
    std::vector<Grid> rooms{filled('O')};
    for (const Cell seat : kCells) {
        for (std::size_t i = 0, before = rooms.size(); i < before; ++i) {
            Grid room = rooms[i];
            if (!may_sit(room, seat)) continue;
            at(room, seat) = 'P';
            after_sitting(room, seat);
            rooms.push_back(room);
        }
    }
    return rooms;
}

// Looking only beside the newcomer keeps the judge's start short.
void separate_from_others(Grid& room, Cell seat) {
    for (const Cell step : kSteps) {
        const Cell table = seat + step;
        if (contains(room, table) && people_beside(room, table) > 1) at(room, table) = 'X';
    }
}

}  // namespace

Family family_of(std::vector<Grid> rooms) {
    const auto shared = std::make_shared<const std::vector<Grid>>(std::move(rooms));
    return {shared->size(), [shared](std::size_t index) { return shared->at(index); }};
}

Family minimal_violations() {
    std::vector<Grid> rooms;
    for (auto one = kCells.begin(); one != kCells.end(); ++one) {
        for (auto other = one + 1; other != kCells.end(); ++other) {
            Grid room = filled('X');
            at(room, *one) = at(room, *other) = 'P';
            if (distance(*one, *other) == 1) rooms.push_back(room);
            for (const Cell between : kCells) {
                if (distance(*one, between) != 1 || distance(between, *other) != 1) continue;
                at(rooms.emplace_back(room), between) = 'O';
            }
        }
    }
    return family_of(std::move(rooms));
}

Family open_floor() {
    static const Family family = family_of(
        seatings([](const Grid& room, Cell /*seat*/) { return cells_with(room, 'P').size() < 3; },
                 [](Grid& /*room*/, Cell /*seat*/) {}));
    return family;
}

Family tight_rooms() {
    static const Family family = family_of(
        seatings([](const Grid& room, Cell seat) { return people_beside(room, seat) == 0; },
                 separate_from_others));
    return family;
}

Family near_misses() {
    const Family tight = tight_rooms();
    std::vector<std::size_t> starts{0};  // of each tight room's near misses
    for (std::size_t i = 0; i < tight.size; ++i)
        starts.push_back(starts.back() + cells_with(tight.room(i), 'X').size());
    return {starts.back(), [tight, starts](std::size_t index) {
                const auto start = std::ranges::upper_bound(starts, index) - 1;
                Grid room = tight.room(start - starts.begin());
                at(room, cells_with(room, 'X').at(index - *start)) = 'O';
                return room;
            }};
}

Family neighbourhoods() {
    struct Seat {
        Cell cell;
        std::vector<Cell> around;
        std::size_t fillings = 1;
    };
    std::vector<Seat> seats;
    std::size_t size = 0;
    for (const Cell cell : kCells) {
        Seat& seat = seats.emplace_back(Seat{cell, {}});
        for (const Cell other : kCells) {
            if (other == cell || distance(cell, other) > kDistance) continue;
            seat.around.push_back(other);
            seat.fillings *= 3;
        }
        size += seat.fillings;
    }
    return {size, [seats](std::size_t index) {
                auto seat = seats.begin();
                for (; index >= seat->fillings; ++seat) index -= seat->fillings;
                Grid room = filled('O');
                at(room, seat->cell) = 'P';
                for (const Cell cell : seat->around) {  // the index's digits in base 3
                    at(room, cell) = "OXP"[index % 3];
                    index /= 3;
                }
                return room;
            }};
}

}  // namespace kit
