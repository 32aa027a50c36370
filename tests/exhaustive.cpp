// Runs the canonical file's mask logic on all 3^25 rooms, and compares each with the pair rule.
#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <format>
#include <future>
#include <iostream>
#include <thread>

#include "../solution/solution.cpp"  // NOLINT(bugprone-suspicious-include)
#include "support/bit_of.h"

namespace kit {
namespace {

using Mask = Solution::Mask;

constexpr std::uint64_t kRooms = 847'288'609'443;
constexpr std::uint64_t kCompliantRooms = 11'565'658'836;
constexpr std::uint32_t kSeatings = 1U << kCells.size();
constexpr std::uint32_t kChunk = 1024;         // seatings that a thread takes at a time
constexpr std::size_t kInnerLoopLength = 512;  // fillings that are compared in one tight loop

struct Pair {
    Mask seats;
    Mask must_be_partitions;
};

// The pair rule. Side by side, the two seats themselves would have to be partitions.
std::vector<Pair> close_pairs() {
    const auto bit = bit_of<Solution>;
    std::vector<Pair> pairs;
    for (const Cell one : kCells) {
        for (const Cell other : kCells) {
            if (bit(one) >= bit(other) || distance(one, other) > kDistance) continue;
            Pair& pair = pairs.emplace_back(Pair{bit(one) | bit(other), bit(one) | bit(other)});
            if (distance(one, other) == 1) continue;
            pair.must_be_partitions =
                one.row == other.row || one.column == other.column
                    ? bit({(one.row + other.row) / 2, (one.column + other.column) / 2})
                    : bit({one.row, other.column}) | bit({other.row, one.column});
        }
    }
    return pairs;
}

struct Totals {
    std::atomic<std::uint32_t> next_seating{0};
    std::atomic<std::uint64_t> rooms{0};
    std::atomic<std::uint64_t> compliant{0};
};

[[noreturn]] void disagree(Solution::Masks masks) {
    Grid room = filled('X');
    for (const Cell cell : kCells) {
        if ((masks.open & bit_of<Solution>(cell)) != 0) at(room, cell) = 'O';
        if ((masks.people & bit_of<Solution>(cell)) != 0) at(room, cell) = 'P';
    }
    throw std::runtime_error("the masks and the pair rule disagree on " + to_text(to_room(room)));
}

// Checks the rooms whose open cells are `open` and one of `fillings`; returns how many comply.
std::uint64_t check(Mask people, Mask open, const std::vector<Mask>& fillings,
                    Mask must_be_partitions) {
    const auto complies = [&](Mask filling) {
        return Solution::crowded({people, open | filling}) == 0;
    };
    const auto should = [&](Mask filling) { return ((open | filling) & must_be_partitions) == 0; };
    std::uint64_t compliant = 0;
    std::uint64_t wrong = 0;
    for (const Mask filling : fillings) {  // no branch, so that it vectorises
        const std::uint64_t answer = complies(filling) ? 1 : 0;
        compliant += answer;
        wrong |= answer ^ (should(filling) ? 1 : 0);
    }
    if (wrong != 0) {
        disagree({people, open | *std::ranges::find_if(fillings, [&](Mask filling) {
                              return complies(filling) != should(filling);
                          })});
    }
    return compliant;
}

void work(Totals& totals) try {
    const std::vector<Pair> pairs = close_pairs();
    std::array<Mask, kCells.size()> bits{};
    std::ranges::transform(kCells, bits.begin(), bit_of<Solution>);
    std::vector<Mask> fillings;
    for (std::uint32_t first = 0; (first = totals.next_seating.fetch_add(kChunk)) < kSeatings;) {
        std::uint64_t rooms = 0;
        std::uint64_t compliant = 0;
        for (std::uint32_t seating = first; seating < first + kChunk; ++seating) {
            Mask people = 0;
            Mask outer = 0;  // the free cells that `fillings` does not vary
            fillings.assign(1, 0);
            for (std::size_t i = 0; i < bits.size(); ++i) {
                if ((seating >> i & 1) != 0) {
                    people |= bits[i];
                } else if (const std::size_t half = fillings.size(); half < kInnerLoopLength) {
                    fillings.resize(2 * half);
                    for (std::size_t j = 0; j < half; ++j)
                        fillings[half + j] = fillings[j] | bits[i];
                } else {
                    outer |= bits[i];
                }
            }
            Mask must_be_partitions = 0;
            for (const Pair& pair : pairs) {
                must_be_partitions |=
                    (people & pair.seats) == pair.seats ? pair.must_be_partitions : 0;
            }
            Mask tables = 0;
            do {  // every subset of `outer`
                compliant += check(people, people | tables, fillings, must_be_partitions);
                rooms += fillings.size();
                tables = (tables - outer) & outer;
            } while (tables != 0);
        }
        totals.rooms += rooms;
        totals.compliant += compliant;
    }
} catch (...) {
    totals.next_seating = kSeatings;  // stops the other threads
    throw;
}

bool run() {
    const auto start = std::chrono::steady_clock::now();
    const auto seconds = [&] {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    };
    Totals totals;
    std::vector<std::future<void>> workers(std::max(1U, std::thread::hardware_concurrency()));
    for (auto& worker : workers) worker = std::async(std::launch::async, work, std::ref(totals));
    for (auto& worker : workers) {
        while (worker.wait_for(std::chrono::seconds(10)) != std::future_status::ready) {
            const double done = static_cast<double>(totals.rooms + 1) / kRooms;
            std::cerr << std::format("{:.0f}% done, about {:.0f} s left\n", 100 * done,
                                     seconds() * (1 - done) / done);
        }
        worker.get();
    }
    std::cout << std::format(
        "{} rooms agree with the pair rule; {} are compliant. {:.0f} s on {} threads.\n",
        totals.rooms.load(), totals.compliant.load(), seconds(), workers.size());
    return totals.rooms == kRooms && totals.compliant == kCompliantRooms;
}

}  // namespace
}  // namespace kit

int main() try {
    if (kit::run()) return 0;
    std::cerr << "FAILED: these are not the known totals\n";
    return 1;
} catch (const std::exception& error) {
    std::cerr << "FAILED: " << error.what() << '\n';
    return 1;
}
