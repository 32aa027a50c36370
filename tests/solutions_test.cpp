// The vectors, whole calls and each file's contract.
#include <gtest/gtest.h>

#include <array>
#include <stdexcept>

#include "helpers.h"
#include "support/approaches.h"
#include "support/oracle.h"
#include "support/random.h"
#include "support/running.h"

namespace kit {
namespace {

constexpr std::array<const char*, 4> kFourFiles{"canonical", "case-analysis", "exclude-direction",
                                                "bfs"};
constexpr std::array<const char*, 3> kAlternatives{"case-analysis", "exclude-direction", "bfs"};

void expect_answer(const Approach& approach, const Places& places, const std::vector<int>& answer) {
    EXPECT_EQ(run_named(approach.name, approach.solve, places), answer) << approach.name;
    if (approach.solve_by_class == nullptr) return;
    EXPECT_EQ(run_named(approach.name, approach.solve_by_class, places), answer)
        << approach.name << "'s class";
}

// Any approach gets five rooms a call, as from Programmers. Only the four files promise more.
TEST(Vectors, GetTheirAnswers) {
    const std::vector<Vector> vectors = load_vectors();
    ASSERT_FALSE(vectors.empty());
    for (const Vector& vector : vectors) {
        SCOPED_TRACE(vector.name + ":" + vector.reason + drawn(vector.room));
        EXPECT_EQ(right_answer(Places{vector.room}), std::vector{vector.answer}) << "the oracle";
        for (const Approach& approach : approaches()) {
            expect_answer(approach, Places(kRoomsPerCall, vector.room),
                          std::vector<int>(kRoomsPerCall, vector.answer));
        }
    }
}

TEST(Calls, RoomsKeepTheirOrderCallAfterCall) {
    const std::vector<Vector> vectors = load_vectors();
    Random random(1);
    for (int call = 0; call < 2000 && !HasFailure(); ++call) {
        Places places(kRoomsPerCall);
        for (Room& room : places) room = vectors[random.below(vectors.size())].room;
        SCOPED_TRACE(to_text(places));
        for (const Approach& approach : approaches())
            expect_answer(approach, places, right_answer(places));
    }
}

TEST(Contract, TheFourFilesTakeAnyNumberOfRooms) {
    const Places example = official_example();
    Places many(10'000);
    for (std::size_t i = 0; i < many.size(); ++i) many[i] = example[i % 3];
    for (const char* name : kFourFiles) {
        expect_answer(*find_approach(name), {}, {});
        expect_answer(*find_approach(name), {example[1]}, {0});
        expect_answer(*find_approach(name), many, right_answer(many));
    }
}

TEST(Contract, TheFourFilesHaveTheClassToo) {
    for (const char* name : kFourFiles) {
        EXPECT_NE(find_approach(name)->solve_by_class, nullptr) << name;
        expect_answer(*find_approach(name), official_example(), {1, 0, 1, 1, 1});
    }
}

TEST(Contract, CanonicalNamesTheRoomAndTheFirstBadRow) {
    const std::vector<std::pair<Room, std::string>> cases{
        {{}, "room 2, row 1:"},
        {Room(4, "OOOOO"), "room 2, row 5:"},
        {Room(6, "OOOOO"), "room 2, row 6:"},
        {{"OOOOO", "", "OOOOO", "OOOOO", "OOOOO"}, "room 2, row 2:"},
        {{"OOOOO", "OOOOO", "OOOO", "OOOOO", "OOOOO"}, "room 2, row 3:"},
        {{"OOOOO", "OOOOO", "OOOOO", "OOOOO", "OOOOOO"}, "room 2, row 5:"},
        {{"PPOOO", "OOoOO", "OOOOO", "OOO", "OOOOO"}, "room 2, row 2:"}};
    for (const auto& [room, place] : cases) {
        try {
            find_approach("canonical")->solve({official_example()[0], room});
            ADD_FAILURE() << "canonical accepted" << drawn(room);
        } catch (const std::invalid_argument& error) {
            EXPECT_HAS(error.what(), place);
        }
    }
}

TEST(Contract, RectanglesOfDifferentSizesShareACall) {
    const Places places{{"POP"}, {"P", "X", "P"}, Room(9, "OOOOOOO"), {"P"}, {"PO", "XP"}};
    for (const Approach& approach : approaches()) {
        if (approach.scope != Scope::kFiveByFive) expect_answer(approach, places, {0, 1, 1, 1, 0});
    }
}

TEST(Contract, AlternativesTakeRoomsWithNoCells) {
    for (const char* name : kAlternatives) expect_answer(*find_approach(name), {{}, {""}}, {1, 1});
}

TEST(Contract, AlternativesTakeTheMissingCellsOfRaggedRoomsAsPartitions) {
    Random random(2);
    for (int i = 0; i < 3000; ++i) {
        Room room = borderline_room(random, 1 + random.below(6), 6);
        for (std::string& row : room) row.resize(random.below(7));
        Room padded = room;
        for (std::string& row : padded) row.resize(6, 'X');
        for (const char* name : kAlternatives) {
            ASSERT_EQ(run_named(name, find_approach(name)->solve, Places{room}),
                      right_answer(Places{padded}))
                << name << drawn(room);
        }
    }
}

}  // namespace
}  // namespace kit
