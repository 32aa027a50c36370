// Turns a solution file into an entry of the table of approaches.
#pragma once

#include <type_traits>
#include <utility>

#include "support/approaches.h"

namespace kit {

// Stands in for the class in a file that has only free functions.
struct NoClass {};

template <class Solution>
concept ChecksRooms = requires(Solution solution) { solution.is_compliant(Room()); };

template <class Solution>
concept ChecksPeople = requires(Solution solution) { solution.keeps_distance(Room(), 0, 0); };

template <Scope kScope, class Solution>
Solution make_solution([[maybe_unused]] int distance) {
    if constexpr (kScope == Scope::kAnySizeAndDistance) {
        return Solution(distance);
    } else {
        return Solution();
    }
}

template <class Solution>
std::vector<int> solve_by_class(Places places) {
    return Solution().solution(std::move(places));
}

// A file with no Solution::is_compliant may count on five rooms a call, as Programmers sends.
template <Scope kScope, class Solution, Solve kSolve>
Checker make_checker([[maybe_unused]] int distance) {
    if constexpr (ChecksRooms<Solution>) {
        return [solution = make_solution<kScope, Solution>(distance)](const Room& room) mutable {
            return solution.is_compliant(room);
        };
    } else {
        static_assert(kScope != Scope::kAnySizeAndDistance,
                      "other distances need Solution(distance).is_compliant(room)");
        return [](const Room& room) { return kSolve(Places(kRoomsPerCall, room)).at(0) == 1; };
    }
}

template <Scope kScope, class Solution, Solve kSolve>
Approach adapt(std::string_view name, std::string_view file) {
    Approach approach{name, file, kScope, kSolve, nullptr, make_checker<kScope, Solution, kSolve>};
    if constexpr (!std::is_same_v<Solution, NoClass>) {
        approach.solve_by_class = solve_by_class<Solution>;
    }
    approach.checks_one_room = ChecksRooms<Solution>;
    if constexpr (ChecksPeople<Solution>) {
        approach.keeps_distance = [](const Room& room, Cell seat) -> bool {
            static Solution solution;  // one for all, so that what it fails to clear shows
            return solution.keeps_distance(room, seat.row, seat.column);
        };
    }
    return approach;
}

}  // namespace kit
