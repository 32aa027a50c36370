// The rooms that are timed. They are seeded, so every approach and every run gets the same.
#pragma once

#include <string>
#include <vector>

#include "support/room.h"

namespace bench {

struct Workload {
    std::string name;
    kit::Places rooms;
    std::vector<kit::Places> calls;  // the same rooms, five at a time
};

// The mix comes first.
std::vector<Workload> five_by_five_workloads();

// Compliant rooms, so that no approach stops early.
kit::Places square_rooms(int side);

}  // namespace bench
