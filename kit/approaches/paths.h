// Why a room gets its answer: the open paths between people, and the partitions that cut them.
#pragma once

#include <cstddef>
#include <vector>

#include "support/room.h"

namespace kit {

using Path = std::vector<Cell>;  // from one person to another, both included

struct Offences {
    std::vector<Path> paths;  // a shortest one for each of the first pairs
    std::size_t pairs = 0;
    bool counted_all = true;  // counting stops where it would take far longer than the answer
};

// The pairs of people that at most `distance` steps join without crossing a partition.
Offences find_offences(const Room& room, int distance, std::size_t max_paths);

// The partitions of a compliant room whose removal, one at a time, would break the rule.
std::vector<Cell> needed_partitions(const Room& room, int distance);

}  // namespace kit
