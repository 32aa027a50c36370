// The pairs and the partitions that `explain` shows, against shortest paths.
#include "approaches/paths.h"

#include <gtest/gtest.h>

#include "helpers.h"
#include "support/approaches.h"
#include "support/random.h"

namespace kit {
namespace {

std::vector<Cell> partitions_that_matter(const Room& room, const Checker& is_compliant) {
    std::vector<Cell> partitions;
    for (const Cell partition : cells_with(room, 'X')) {
        Room opened = room;
        at(opened, partition) = 'O';
        if (!is_compliant(opened)) partitions.push_back(partition);
    }
    return partitions;
}

TEST(Paths, PairsAndNeededPartitionsMatchShortestPaths) {
    Random random(2);
    for (int limit = 0; limit <= 6; ++limit) {
        const Checker bfs = find_approach("bfs")->checker(limit);
        for (int i = 0; i < 1500; ++i) {
            const Room room = room_with_few_people(random);
            SCOPED_TRACE("limit " + std::to_string(limit) + drawn(room));
            const std::size_t close = pairs_within(room, limit);
            ASSERT_EQ(find_offences(room, limit, 0).pairs, close);
            if (close > 0) continue;
            ASSERT_EQ(needed_partitions(room, limit), partitions_that_matter(room, bfs));
        }
    }
}

}  // namespace
}  // namespace kit
