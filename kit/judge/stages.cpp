#include "judge/stages.h"

#include <numeric>
#include <utility>

#include "judge/tester.h"
#include "support/families.h"
#include "support/random.h"

namespace kit {
namespace {

using Stage = Stages::Stage;

constexpr std::size_t kProbes = 600;

// The same rooms in a scattered order. A step that shares no factor with the size visits each once,
// and one near the golden ratio spreads even the first few evenly over the family.
Family scattered(const Family& family, Random& random) {
    std::size_t step = family.size * 618 / 1000;
    while (std::gcd(step, family.size) != 1) ++step;
    return {family.size, [family, step, start = random.below(family.size)](std::size_t index) {
                return family.room((start + std::uint64_t{index} * step) % family.size);
            }};
}

Family joined(const Family& first, const Family& second) {
    return {first.size + second.size, [first, second](std::size_t index) {
                return index < first.size ? first.room(index) : second.room(index - first.size);
            }};
}

// Each call starts `advance` rooms after the one before. With 1, each room is tried in all five
// positions of a call.
Stage stage_of(const Family& family, std::size_t advance = kRoomsPerCall) {
    return {(family.size + advance - 1) / advance, [family, advance](std::size_t index) {
                Call call;
                for (std::size_t i = 0; i < call.size(); ++i) {
                    call[i] = family.room((index * advance + i) % family.size);
                }
                return call;
            }};
}

// Each minimal violation, and the same room repaired: the gap closed, or one of the pair gone.
Family violations_and_repairs() {
    const Family violations = minimal_violations();
    return joined(violations, {violations.size, [violations](std::size_t index) {
                                   Grid room = violations.room(index);
                                   const std::vector<Cell> gap = cells_with(room, 'O');
                                   at(room, (gap.empty() ? cells_with(room, 'P') : gap)[0]) = 'X';
                                   return room;
                               }});
}

// Half are borderline rooms, a quarter have a few people, and a quarter have any number.
Grid random_room(Random& random) {
    const int sort = random.below(4);
    if (sort > 1) return to_grid(borderline_room(random, kSide, kSide));
    const int people = sort == 0 ? random.below(101) : 14;
    const int partitions = random.below(sort == 0 ? 101 : 50);
    Grid room;
    for (const Cell cell : kCells) {
        const char furniture = random.below(100) < partitions ? 'X' : 'O';
        at(room, cell) = random.below(100) < people ? 'P' : furniture;
    }
    return room;
}

// Five times the same room, or two rooms in turn.
Stage identical_stage(Random& random) {
    std::vector<Grid> rooms{filled('O'), filled('X'), filled('P')};
    while (rooms.size() <= 100) rooms.push_back(random_room(random));
    return {200, [rooms](std::size_t index) {
                Call call;
                call.fill(rooms[index / 2]);
                if (index % 2 == 1) call[1] = call[3] = rooms[index / 2 + 1];
                return call;
            }};
}

Stage random_stage(Random random) {
    return stage_of({100'000, [random](std::size_t /*asked in order*/) mutable {
                         return random_room(random);
                     }});
}

}  // namespace

Stages::Stages(std::uint64_t seed) {
    static const Family tight_and_near = joined(tight_rooms(), near_misses());
    Random random(seed);
    stages_ = {stage_of(scattered(violations_and_repairs(), random), 1),
               identical_stage(random),
               stage_of(scattered(open_floor(), random)),
               stage_of(scattered(tight_and_near, random)),
               stage_of(scattered(neighbourhoods(), random)),
               random_stage(random)};
    const Call example = example_call();
    const Stage rotations = stage_of(family_of({example.begin(), example.end()}), 1);
    for (std::size_t i = 0; i < kExampleCalls; ++i) calls_.push_back(rotations.call(i));
}

const std::vector<Call>& Stages::first(std::size_t count) {
    for (bool more = true; more && calls_.size() < count; ++round_) {
        more = false;
        for (const Stage& stage : stages_) {
            if (round_ >= stage.calls) continue;
            calls_.push_back(stage.call(round_));
            more = true;
        }
    }
    return calls_;
}

const std::vector<Call>& probes() {
    static const std::vector<Call> calls = [] {
        // A sample of the search's calls, and then every minimal violation twice, beside different
        // rooms. In those calls the first room makes a search visit every cell, so that a `visited`
        // array that is not cleared shows in the rooms after it.
        const Grid open = to_grid({"POOOP", "OOOOO", "OOPOO", "OOOOO", "POOOP"});
        std::vector<Call> all;
        Random random(2);
        for (int round = 0; round < 2; ++round) {
            const Stage stage =
                stage_of(scattered(violations_and_repairs(), random), kRoomsPerCall - 1);
            for (std::size_t i = 0; i < stage.calls; ++i) all.emplace_back(stage.call(i))[0] = open;
        }
        Stages stages(81302);
        const std::vector<Call>& sample = stages.first(kProbes);
        all.insert(all.begin(), sample.data(), sample.data() + kProbes - all.size());
        return all;
    }();
    return calls;
}

}  // namespace kit
