// The files in alt_solutions/mistakes/, compiled in.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "support/approaches.h"

namespace kit {

struct Mistake {
    struct Directions {
        int* down;
        int* right;
    };
    std::string_view name;  // the file's, without .cpp
    std::string_view source;
    Solve solve;
    // This thread's copy of the file's dr and dc, if their order matters.
    Directions (*directions)() = nullptr;

    // The rest of the line that starts "// <label>: ", or nothing.
    [[nodiscard]] std::string_view field(std::string_view label) const;

    // The line that carries the tag `// the mistake`.
    [[nodiscard]] int faulty_line() const;
};

// A mistake with its four directions in some order, since people list them in many.
struct Match {
    const Mistake* mistake = nullptr;
    std::array<int, 4> order{0, 1, 2, 3};

    [[nodiscard]] bool is_reordered() const { return order != Match{}.order; }
    [[nodiscard]] std::vector<int> solve(const Places& places) const;
};

// Each mistake as it is written, followed by its other orders.
std::vector<Match> possible_matches();

const std::vector<Mistake>& mistakes();
const Mistake& mistake_named(std::string_view name);  // throws if there is none

}  // namespace kit
