#include "workloads.h"

#include <algorithm>
#include <utility>

#include "support/random.h"

namespace bench {
namespace {

Workload workload(std::string name, const kit::Places& rooms) {
    Workload result{std::move(name), rooms, {}};  // a fresh copy lies in memory in reading order
    for (auto room = rooms.begin(); room != rooms.end(); room += kit::kRoomsPerCall) {
        result.calls.emplace_back(room, room + kit::kRoomsPerCall);
    }
    return result;
}

}  // namespace

std::vector<Workload> five_by_five_workloads() {
    const kit::Pools pools = kit::benchmark_pools();
    return {workload("mix", pools.mix), workload("compliant", pools.compliant),
            workload("near-misses", pools.near_misses), workload("random", pools.uniform),
            workload("example", kit::official_example())};
}

kit::Places square_rooms(int side) {
    kit::Random random(side);
    kit::Places rooms(std::max(1, kit::kPoolSize * kit::kSide * kit::kSide / (side * side)));
    for (kit::Room& room : rooms) room = kit::compliant_room(random, side, side, 40);
    return rooms;
}

}  // namespace bench
