#include "support/random.h"

#include "support/families.h"

namespace kit {

Room uniform_room(Random& random, int rows, int columns) {
    Room room(rows, std::string(columns, 'O'));
    for (std::string& row : room) {
        for (char& cell : row) cell = "POX"[random.below(3)];
    }
    return room;
}

Room compliant_room(Random& random, int rows, int columns, int crowding) {
    Room room(rows, std::string(columns, 'O'));
    const int spare_partitions = random.below(40);
    for (Cell cell; cell.row < rows; ++cell.row) {
        for (cell.column = 0; cell.column < columns; ++cell.column) {
            if (random.below(100) < crowding && people_beside(room, cell) == 0) {
                at(room, cell) = 'P';
            } else if (random.below(100) < spare_partitions) {
                at(room, cell) = 'X';
            }
        }
    }
    add_needed_partitions(room);
    return room;
}

Room borderline_room(Random& random, int rows, int columns) {
    Room room = compliant_room(random, rows, columns, 10 + random.below(80));
    for (int changes = 0; changes < 2; ++changes) {
        const Cell cell{random.below(rows), random.below(columns)};
        at(room, cell) = "POOX"[random.below(4)];
    }
    return room;
}

Pools benchmark_pools() {
    Random random(1);
    const Family tight = tight_rooms();
    const Family misses = near_misses();
    Pools pools;
    for (int i = 0; i < kPoolSize; ++i) {
        pools.compliant.push_back(to_room(tight.room(random.below(tight.size))));
        pools.near_misses.push_back(to_room(misses.room(random.below(misses.size))));
        pools.mix.push_back(i % 2 == 0 ? pools.compliant.back() : pools.near_misses.back());
        pools.uniform.push_back(uniform_room(random, kSide, kSide));
    }
    random.shuffle(pools.mix);
    return pools;
}

}  // namespace kit
