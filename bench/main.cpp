// Verifies every contestant on the rooms that it will be timed on, then times them.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <iostream>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "floors.h"
#include "platform.h"
#include "summary.h"
#include "support/approaches.h"
#include "support/oracle.h"
#include "support/running.h"
#include "workloads.h"

std::vector<int> distancing_mine(kit::Places places);  // in mine.cpp, if DISTANCING_MINE is set

namespace kit {  // CMakeLists.txt makes these from the files
Approach make_neighbour_counting();
Approach make_plain_bfs();
Approach make_bfs_without_marks();
Approach make_dfs();
}  // namespace kit

namespace bench {
namespace {

std::optional<Summary> summary;

// One iteration is one input; the pool is walked round and round.
template <class Function, class Input>
void time_pool(benchmark::State& state, const Function& function, const std::vector<Input>& pool) {
    summary->tick();
    const Muted muted;
    auto input = pool.begin();
    for ([[maybe_unused]] auto iteration : state) {
        auto result = function(*input);
        benchmark::DoNotOptimize(result);
        if (++input == pool.end()) input = pool.begin();
    }
}

template <class Function, class Input>
void add(const std::string& name, Function function, const std::vector<Input>& pool) {
    benchmark::RegisterBenchmark(name.c_str(), [name, function, &pool](benchmark::State& state) {
        const kit::Running running(name);
        time_pool(state, function, pool);
    })->ComputeStatistics("spread", spread, benchmark::kPercentage);
}

void verify(const std::string& name, const kit::Checker& check, const kit::Places& rooms) {
    for (const kit::Room& room : rooms) {
        if (kit::run_named(name, check, room) == kit::follows_rule(room)) continue;
        throw std::runtime_error(name + " is wrong on " +
                                 (room.size() == kit::kSide ? kit::to_text(room) : "a large room"));
    }
}

void verify(const std::string& name, kit::Solve solve, const std::vector<kit::Places>& calls) {
    const Muted muted;
    for (const kit::Places& places : calls) {
        const std::vector<int> got = kit::run_named(name, solve, places);
        if (got == kit::right_answer(places)) continue;
        throw std::runtime_error(name + " returned " + kit::to_text(got) + ", not " +
                                 kit::to_text(kit::right_answer(places)) + ", for\n" +
                                 kit::to_text(places) +
                                 "\n`distancing judge` says why. State kept between calls is one "
                                 "cause: the benchmark makes all its calls in one process.");
    }
}

using Contestant = std::pair<std::string, kit::Solve>;

// Those that are timed on five-room calls alone.
std::vector<Contestant> guests() {
    return {
        {"neighbour-counting", kit::make_neighbour_counting().solve},
        {"plain-bfs", kit::make_plain_bfs().solve},
        {"bfs-without-marks", kit::make_bfs_without_marks().solve},
        {"dfs", kit::make_dfs().solve},
#ifdef DISTANCING_HAS_MINE
        {"mine", &distancing_mine},
#endif
    };
}

void add_workload(const Workload& workload) {
    const auto add_verified = [&](const char* level, std::string_view name, auto function,
                                  auto& pool) {
        verify(std::string(name), function, pool);
        add(level + workload.name + "/" + std::string(name), function, pool);
    };
    add("room/" + workload.name + "/floor", load_rows_only(), workload.rooms);
    add("call/" + workload.name + "/floor", &return_five_ones, workload.calls);
    for (const kit::Approach& approach : kit::approaches()) {
        if (approach.checks_one_room) {
            add_verified("room/", approach.name, approach.checker(kit::kDistance), workload.rooms);
        }
        add_verified("call/", approach.name, approach.solve, workload.calls);
    }
    for (const auto& [name, solve] : guests()) add_verified("call/", name, solve, workload.calls);
}

// A busy machine changes speed from one moment to the next, which upsets a ratio of two medians.
// These ratios come from passes over the pool in turn, so that both sides meet the same moments.
template <class Function, class Input>
void add_ratio(const std::string& name, Function above, Function below,
               const std::vector<Input>& pool) {
    const auto seconds_for_pass = [&pool](const Function& function) {
        const Seconds start = cpu_time();
        for (int passes = 1;; ++passes) {
            for (const Input& input : pool) {
                auto result = function(input);
                benchmark::DoNotOptimize(result);
            }
            const Seconds taken = cpu_time() - start;
            if (taken >= shortest_timing()) return taken.count() / passes;
        }
    };
    benchmark::RegisterBenchmark(("paired/" + name).c_str(), [=](benchmark::State& state) {
        const kit::Running running(name);
        const Muted muted;
        seconds_for_pass(below);  // brings the pool into the cache for both
        double time_above = 0;
        double time_below = 0;
        for ([[maybe_unused]] auto iteration : state) {
            time_above += seconds_for_pass(above);
            time_below += seconds_for_pass(below);
        }
        state.counters["ratio"] = time_above / time_below;
    })->ComputeStatistics("spread", spread, benchmark::kPercentage);
}

void add_ratios(const Workload& mix) {
    const kit::Approach& canonical = kit::approaches().front();
    add_ratio("call/canonical:floor", canonical.solve, &return_five_ones, mix.calls);
    for (const kit::Approach& approach : kit::approaches()) {
        if (&approach == &canonical) continue;
        if (approach.checks_one_room) {
            add_ratio("room/" + std::string(approach.name) + ":canonical",
                      approach.checker(kit::kDistance), canonical.checker(kit::kDistance),
                      mix.rooms);
        }
        add_ratio("call/" + std::string(approach.name) + ":canonical", approach.solve,
                  canonical.solve, mix.calls);
    }
    for (const auto& [name, solve] : guests()) {
        add_ratio("call/" + name + ":canonical", solve, canonical.solve, mix.calls);
    }
    add_ratio("call/bfs-without-marks:plain-bfs", kit::make_bfs_without_marks().solve,
              kit::make_plain_bfs().solve, mix.calls);
}

void add_growth(const kit::Approach& approach, const std::map<int, kit::Places>& pools) {
    const std::string name(approach.name);
    const kit::Checker check = approach.checker(kit::kDistance);
    auto* family = benchmark::RegisterBenchmark(
        ("growth/" + name).c_str(), [check, &pools](benchmark::State& state) {
            time_pool(state, check, pools.at(static_cast<int>(state.range(0))));
            state.SetComplexityN(state.range(0) * state.range(0));
        });
    for (const auto& [side, rooms] : pools) {
        verify(name, check, rooms);
        family->Arg(side);
    }
    family->Complexity(benchmark::oN);
}

void run(bool quiet) {
    Plan plan{{}, {"floor"}, {5, 20, 100, 300, 1000}};
    for (const kit::Approach& approach : kit::approaches())
        plan.contestants.emplace_back(approach.name);
    for (const Contestant& guest : guests()) plan.contestants.push_back(guest.first);
    const std::vector<Workload> workloads = five_by_five_workloads();
    for (const Workload& workload : workloads) {
        plan.workloads.push_back(workload.name);
        add_workload(workload);
    }
    add_ratios(workloads.front());

    std::map<int, kit::Places> pools;
    for (const int side : plan.sides) pools[side] = square_rooms(side);
    for (const kit::Approach& approach : kit::approaches()) {
        if (approach.scope != kit::Scope::kFiveByFive && approach.checks_one_room)
            add_growth(approach, pools);
    }

    benchmark::RunSpecifiedBenchmarks(&summary.emplace(plan, quiet));
    benchmark::Shutdown();
}

}  // namespace
}  // namespace bench

int main(int argc, char** argv) try {
    bench::print_in_utf8();
    benchmark::Initialize(&argc, argv);
    const auto left =
        static_cast<int>(std::remove(argv, argv + argc, std::string_view("--summary_only")) - argv);
    if (benchmark::ReportUnrecognizedArguments(left, argv)) return 2;
    bench::run(left < argc);
    return 0;
} catch (const std::exception& error) {
    std::cerr << "distancing_bench: " << error.what() << '\n';
    return 1;
}
