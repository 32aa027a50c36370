// Runs the stages until a fault is confirmed in a new process.
#pragma once

#include <cstddef>
#include <optional>

#include "judge/stages.h"
#include "judge/tester.h"

namespace kit {

// How much to search. It is counted in calls and not in time, so that every run tries the same.
struct Effort {
    std::size_t calls;
    std::size_t fresh;  // how many of the first get fresh globals, since some faults show only then
    std::size_t if_stateful = 10'000;  // in place of `calls`, for a file that keeps state
    Seconds budget{20};
};

struct Search {
    std::optional<Trial> fault;  // shrunk and confirmed, unless it varies
    bool varies = false;         // the same call was right when it was tried again
    bool minimal = true;
    std::size_t calls = 0;
    bool out_of_time = false;
    std::optional<bool> passes_example = {};  // empty if it does not compile
};

enum class Shrinking { kOn, kOff };

Search search(Tester& tester, Stages& stages, const Effort& effort,
              Shrinking shrinking = Shrinking::kOn);

}  // namespace kit
