// The approaches that the page and --trace can show. CMakeLists.txt in this folder lists them.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "support/approaches.h"

namespace kit {

// What a solution file did on a room, recorded while it ran.
struct Trace {
    struct Person {
        Cell seat;
        std::vector<Cell> reads;  // in order
        bool keeps_distance = true;
    };
    struct Masks {
        std::vector<Cell> people, open, crowded;
    };
    bool compliant = true;
    std::vector<Cell> reads;     // of the whole check, the search for people included
    std::vector<Person> people;  // up to the first who fails, for a person-by-person approach
    std::optional<Masks> masks;  // for a bitboard
};

struct TracedApproach : Approach {
    Trace (*trace)(const Room& room, int distance);
    // Null unless the approach goes person by person.
    Trace::Person (*trace_person)(const Room& room, Cell seat, int distance) = nullptr;

    // Neighbour counting can be chosen and stepped through, but is not shown beside the others.
    [[nodiscard]] bool is_compared() const { return find_approach(name) != nullptr; }
};

const std::vector<TracedApproach>& traced_approaches();

// Null if there is none of that name.
const TracedApproach* find_traced(std::string_view name);

}  // namespace kit
