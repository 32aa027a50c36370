// Seeded choices that repeat on every platform, which the standard distributions do not.
#pragma once

#include <cstddef>
#include <cstdint>
#include <random>
#include <utility>

#include "support/room.h"

namespace kit {

class Random {
public:
    explicit Random(std::uint64_t seed) : engine_(seed) {}

    // From 0 to bound - 1.
    template <class Integer>
    Integer below(Integer bound) {
        return static_cast<Integer>(engine_() % static_cast<std::uint64_t>(bound));
    }

    template <class Items>
    void shuffle(Items& items) {
        for (std::size_t left = items.size(); left > 1; --left) {
            std::swap(items[left - 1], items[below(left)]);
        }
    }

private:
    std::mt19937_64 engine_;
};

// Each cell is P, O or X with equal odds, so nearly every such room breaks the rule early.
Room uniform_room(Random& random, int rows, int columns);

// Tries to seat a person on `crowding` percent of the cells, and adds the partitions that they
// need and some more.
Room compliant_room(Random& random, int rows, int columns, int crowding);

// A compliant room with up to two cells changed: about as likely to break the rule as not.
Room borderline_room(Random& random, int rows, int columns);

// Too many rooms for a branch predictor to learn, and a whole number of calls.
constexpr int kPoolSize = 16'385;

// The rooms that are timed, the same on every run.
struct Pools {
    Places compliant;  // tight rooms
    Places near_misses;
    Places mix;  // half of each, shuffled
    Places uniform;
};
Pools benchmark_pools();

}  // namespace kit
