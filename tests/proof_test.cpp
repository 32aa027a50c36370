// Whole families of rooms against the oracle. tests/README.md says what is complete and what is
// sampled.
#include <gtest/gtest.h>

#include <cstdint>
#include <map>
#include <optional>
#include <set>

#include "../solution/solution.cpp"  // NOLINT(bugprone-suspicious-include)
#include "helpers.h"
#include "support/approaches.h"
#include "support/bit_of.h"
#include "support/families.h"
#include "support/oracle.h"
#include "support/random.h"
#include "support/running.h"

namespace kit {
namespace {

// Checks every approach that takes a room of this size.
testing::AssertionResult all_answer(const Room& room, bool expected) {
    static const std::vector<Checker> checkers = [] {
        std::vector<Checker> all;
        for (const Approach& approach : approaches()) all.push_back(approach.checker(kDistance));
        return all;
    }();
    const bool five_by_five = room.size() == kSide && room[0].size() == kSide;
    for (std::size_t i = 0; i < checkers.size(); ++i) {
        const Approach& approach = approaches()[i];
        if ((five_by_five || approach.scope != Scope::kFiveByFive) &&
            run_named(approach.name, checkers[i], room) != expected) {
            return testing::AssertionFailure()
                   << approach.name << " should answer " << expected << drawn(room);
        }
    }
    return testing::AssertionSuccess();
}

void check_family(const Family& family, std::size_t size, std::optional<bool> all_compliant = {}) {
    ASSERT_EQ(family.size, size);
    for (std::size_t i = 0; i < family.size; ++i) {
        const Room room = to_room(family.room(i));
        const bool expected = follows_rule(room);
        ASSERT_EQ(expected, all_compliant.value_or(expected)) << drawn(room);
        ASSERT_TRUE(all_answer(room, expected));
    }
}

TEST(Families, MinimalViolations) { check_family(minimal_violations(), 134, false); }
TEST(Families, OpenFloor) { check_family(open_floor(), 2'626); }
TEST(Families, TightRooms) { check_family(tight_rooms(), 55'447, true); }
TEST(Families, NearMisses) { check_family(near_misses(), 297'289, false); }
TEST(Families, Neighbourhoods) { check_family(neighbourhoods(), 1'520'937); }

TEST(OnePerson, IsJudgedRightOnEverySeatWithEveryFillingAroundIt) {
    for (const char* name : {"case-analysis", "exclude-direction", "bfs"}) {
        ASSERT_NE(find_approach(name)->keeps_distance, nullptr) << name;
    }
    const std::size_t rooms = check_neighbourhoods([](const Room& room, Cell seat) {
        bool allowed = true;
        for (const Cell other : cells_with(room, 'P')) {
            allowed = allowed && (other == seat || pair_is_allowed(room, seat, other));
        }
        for (const Approach& approach : approaches()) {
            if (approach.keeps_distance == nullptr) continue;
            if (run_named(approach.name, approach.keeps_distance, room, seat) == allowed) continue;
            ADD_FAILURE() << approach.name << "'s keeps_distance should answer " << allowed
                          << " for " << to_text(seat) << drawn(room);
            return false;
        }
        return true;
    });
    EXPECT_EQ(rooms, 1'520'937U);
}

TEST(Rectangles, EveryRoomOfUpToTwelveCells) {
    std::size_t rooms = 0;
    for (int rows = 1; rows <= 12; ++rows) {
        for (int columns = 1; rows * columns <= 12; ++columns) {
            Room room(rows, std::string(columns, 'O'));
            do {
                ASSERT_TRUE(all_answer(room, follows_rule(room)));
                ++rooms;
            } while (next_filling(room));
        }
    }
    EXPECT_EQ(rooms, 3'872'523U);  // the sum of 3^n times the number of divisors of n
}

TEST(Rectangles, SeededLargerOnes) {
    Random random(1);
    int compliant = 0;
    for (int i = 0; i < 5000; ++i) {
        const int rows = 1 + random.below(40);
        const Room room = borderline_room(random, rows, 1 + random.below(40));
        compliant += follows_rule(room) ? 1 : 0;
        ASSERT_TRUE(all_answer(room, follows_rule(room)));
    }
    EXPECT_GT(compliant, 1000);
    EXPECT_LT(compliant, 4000);
}

TEST(Limits, BfsMatchesShortestPaths) {
    Random random(2);
    for (int limit = 0; limit <= 6; ++limit) {
        const Checker bfs = find_approach("bfs")->checker(limit);
        int just_past_limit = 0;
        for (int i = 0; i < 1500; ++i) {
            const Room room = room_with_few_people(random);
            const std::size_t close = pairs_within(room, limit);
            ASSERT_EQ(run_named("bfs", bfs, room), close == 0)
                << "bfs, limit " << limit << drawn(room);
            if (close == 0 && pairs_within(room, limit + 1) > 0) ++just_past_limit;
        }
        EXPECT_GT(just_past_limit, 5) << "too few rooms just past limit " << limit;
    }
}

TEST(Properties, SymmetryAndRelaxation) {
    Random random(3);
    for (int i = 0; i < 4000; ++i) {
        Room room =
            i % 2 == 0 ? borderline_room(random, kSide, kSide) : borderline_room(random, 4, 9);
        const bool compliant = follows_rule(room);
        for (int turn = 0; turn < 4; ++turn) {
            Room turned(room[0].size());
            for (const std::string& row : room) {
                for (std::size_t column = 0; column < row.size(); ++column)
                    turned[column] += row[column];
            }
            ASSERT_TRUE(all_answer(turned, compliant));  // mirrored in the diagonal
            room.assign(turned.rbegin(), turned.rend());
            ASSERT_TRUE(all_answer(room, compliant));  // and so rotated
        }
        if (!compliant) continue;
        for (const auto& [from, to] : {std::pair{'O', 'X'}, {'P', 'O'}, {'P', 'X'}}) {
            for (const Cell cell : cells_with(room, from)) {
                Room relaxed = room;
                at(relaxed, cell) = to;
                ASSERT_TRUE(all_answer(relaxed, true));
            }
        }
    }
}

TEST(RowLoading, EveryRowInEveryPosition) {
    Random random(4);
    std::set<Solution::Mask> bits;
    for (const Cell cell : kCells) bits.insert(bit_of<Solution>(cell));
    ASSERT_EQ(bits.size(), kCells.size());
    for (int position = 0; position < kSide; ++position) {
        Room row{"OOOOO"};
        do {
            for (Room room : {Room(kSide, "XXXXX"), Room(kSide, "OOOOO"), Room(kSide, "PPPPP"),
                              uniform_room(random, kSide, kSide)}) {
                room[position] = row[0];
                Solution::Masks expected{0, 0};
                for (const Cell cell : kCells) {
                    if (at(room, cell) == 'P') expected.people |= bit_of<Solution>(cell);
                    if (at(room, cell) != 'X') expected.open |= bit_of<Solution>(cell);
                }
                ASSERT_EQ(Solution::masks_of(room).people, expected.people) << drawn(room);
                ASSERT_EQ(Solution::masks_of(room).open, expected.open) << drawn(room);
            }
        } while (next_filling(row));
    }
}

TEST(RowLoading, TheRowThatTheGuideFollows) {
    const Solution::Masks masks = Solution::masks_of({"XXXXX", "XXXXX", "POXPO", "XXXXX", "XXXXX"});
    EXPECT_EQ(masks.people, 0x00'04'00'00'04U);
    EXPECT_EQ(masks.open, 0x04'04'00'04'04U);
}

TEST(RowLoading, EveryOtherByteInEveryCellIsRefused) {
    int refused = 0;
    for (const char background : {'P', 'O', 'X'}) {
        for (const Cell cell : kCells) {
            for (int byte = 0; byte < 256; ++byte) {
                Room room = to_room(filled(background));
                at(room, cell) = static_cast<char>(byte);
                try {
                    Solution::solution({room});
                    ASSERT_TRUE(byte == 'P' || byte == 'O' || byte == 'X') << byte << drawn(room);
                } catch (const std::invalid_argument& error) {
                    ASSERT_PRED2(has, error.what(), "room 1, row " + std::to_string(cell.row + 1));
                    ++refused;
                }
            }
        }
    }
    EXPECT_EQ(refused, 3 * 25 * 253);
}

// A pair spans at most three rows, so rooms can be counted by their last two.
std::uint64_t count_row_by_row(int side) {
    std::vector<std::string> rows;
    Room row{std::string(side, 'O')};
    do {
        if (follows_rule(row)) rows.push_back(row[0]);
    } while (next_filling(row));
    const std::string wall(side, 'X');
    std::map<std::pair<std::string, std::string>, std::uint64_t> counts{{{wall, wall}, 1}};
    for (int height = 0; height < side; ++height) {
        for (const auto& [last, count] : std::exchange(counts, {})) {
            Room window{last.first, last.second, ""};
            for (const std::string& next : rows) {
                window[2] = next;
                if (follows_rule(window)) counts[{last.second, next}] += count;
            }
        }
    }
    std::uint64_t total = 0;
    for (const auto& [last, count] : counts) total += count;
    return total;
}

TEST(Counting, CompliantSquareRooms) {
    const std::array<std::uint64_t, 5> known{3, 50, 5'076, 3'133'282, 11'565'658'836};
    for (int side = 1; side <= kSide; ++side) EXPECT_EQ(count_row_by_row(side), known[side - 1]);
}

}  // namespace
}  // namespace kit
