// Complete sets of 5x5 rooms, each made to expose a kind of mistake.
#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "support/room.h"

namespace kit {

// Rooms by index, so that a large family takes no memory.
struct Family {
    std::size_t size = 0;
    std::function<Grid(std::size_t)> room;
};

Family family_of(std::vector<Grid> rooms);

Family minimal_violations();  // a pair and the open cell that joins them, all else X
Family open_floor();          // at most three people, all else O
Family tight_rooms();         // nobody side by side, and just the partitions that they need
Family near_misses();         // a tight room less one partition
Family neighbourhoods();      // a person, and every filling of the cells within distance 2

template <class Rows>
int people_beside(const Rows& room, Cell cell) {
    int people = 0;
    for (const Cell step : kSteps) {
        const Cell next = cell + step;
        if (contains(room, next) && at(room, next) == 'P') ++people;
    }
    return people;
}

template <class Rows>
void add_needed_partitions(Rows& room) {
    for (const Cell table : cells_with(room, 'O')) {
        if (people_beside(room, table) > 1) at(room, table) = 'X';
    }
}

}  // namespace kit
