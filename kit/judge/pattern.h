// Finds the shortest description of the rooms with two people that a file gets wrong.
#pragma once

#include <optional>
#include <vector>

#include "judge/trait.h"
#include "support/room.h"

namespace kit {

struct Sample {
    std::vector<Cell> seats;
    std::vector<Trait> traits;
    bool is_wrong;
};

struct Pattern {
    std::vector<Trait> kinds;  // one or two kinds of pair, and every wrong sample is of one of them
    bool is_every_one;         // whether every sample of those kinds is wrong, too
    std::optional<Trait> circumstance;  // if not: one that all the wrong samples share
};

// Empty if two kinds are not enough.
std::optional<Pattern> find_pattern(const std::vector<Sample>& samples);

// Whether pairs of these kinds are right in most of the places where they can sit. Then it is the
// place that fails, and to name the kind would point at a test that the file may not have.
bool fails_in_few_places(const std::vector<Sample>& samples, const std::vector<Trait>& kinds);

}  // namespace kit
