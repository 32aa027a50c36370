// The table of approaches, through which the tests and the benchmark reach the solution files.
// CMakeLists.txt in this folder lists them.
#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "support/room.h"

namespace kit {

enum class Scope { kFiveByFive, kAnySize, kAnySizeAndDistance };

using Solve = std::vector<int> (*)(Places);
using Checker = std::function<bool(const Room&)>;

struct Approach {
    std::string_view name;
    std::string_view file;  // from the top of the repository
    Scope scope;
    Solve solve;           // the free function that Programmers calls
    Solve solve_by_class;  // Solution::solution, or null if the file has no such class
    // Only Scope::kAnySizeAndDistance heeds `distance`. A checker keeps its buffers between rooms.
    Checker (*checker)(int distance);
    // Whether that is Solution::is_compliant. If not, it calls `solve` on five copies of the room.
    bool checks_one_room = false;
    bool (*keeps_distance)(const Room&, Cell) = nullptr;  // if its class has that function
};

// The solution files, which are tested and timed.
const std::vector<Approach>& approaches();

// Null if there is none of that name.
const Approach* find_approach(std::string_view name);

}  // namespace kit
