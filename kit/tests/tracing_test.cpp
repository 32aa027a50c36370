// What the solution files' recorded reads show. Above all, an alternative's check of one person
// reads no cell further than distance 2. With the answers in tests/, that proves it on every room.
#include <gtest/gtest.h>

#include <stdexcept>

#include "approaches/tracing.h"
#include "helpers.h"
#include "support/oracle.h"
#include "support/random.h"

namespace kit {

TracedApproach make_traced_looks_ahead();  // looks_ahead.cpp

namespace {

// Empty if there is none.
std::string first_read_too_far(const TracedApproach& approach) {
    std::string found;
    const std::size_t rooms = check_neighbourhoods([&](const Room& room, Cell seat) {
        for (const Cell read : approach.trace_person(room, seat, kDistance).reads) {
            if (found.empty() && distance(seat, read) > kDistance)
                found = to_text(read) + drawn(room);
        }
        return found.empty();
    });
    EXPECT_EQ(rooms == 1'520'937U, found.empty());
    return found;
}

TEST(OnePerson, IsJudgedByTheCellsWithinDistanceTwoAlone) {
    std::size_t proved = 0;
    for (const TracedApproach& approach : traced_approaches()) {
        if (approach.trace_person == nullptr) continue;
        EXPECT_EQ(first_read_too_far(approach), "") << approach.name;
        ++proved;
    }
    EXPECT_GE(proved, 3U);
}

TEST(OnePerson, TheProofFailsOnAReadTooFar) {
    EXPECT_HAS(first_read_too_far(make_traced_looks_ahead()), "(1,4)");
}

TEST(Tracing, TakesAFiveByFiveApproachThatIsNoBitboard) {
    const TracedApproach approach = make_traced_looks_ahead();
    EXPECT_EQ(approach.solve_by_class(official_example()), (std::vector{1, 0, 1, 1, 1}));
    const Trace trace = approach.trace(official_example()[1], kDistance);
    EXPECT_FALSE(trace.compliant || trace.masks);
    EXPECT_EQ(trace.people.size(), 1U);
}

TEST(Tracing, ThrowsOnARowOrAColumnOutOfRange) {
    EXPECT_THROW(make_traced_looks_ahead().trace(Room(4, "OOOOO"), kDistance), std::out_of_range);
    EXPECT_THROW(make_traced_looks_ahead().trace(Room(5, "PO"), kDistance), std::out_of_range);
}

// A traced build throws on a row or a column out of range, so this needs no sanitizer.
TEST(Reads, AlternativesStayInsideRaggedRoomsWithStrangeBytes) {
    Random random(2);
    for (int i = 0; i < 3000; ++i) {
        Room room = borderline_room(random, 1 + random.below(6), 6);
        for (std::string& row : room) row.resize(random.below(7));
        Room padded = room;
        for (std::string& row : padded) row.resize(6, 'X');
        Room strange = room;
        strange[0] += static_cast<char>(random.below(256));
        for (const TracedApproach& approach : traced_approaches()) {
            if (approach.scope == Scope::kFiveByFive) continue;
            ASSERT_EQ(approach.trace(room, kDistance).compliant, follows_rule(padded))
                << approach.name << drawn(room);
            ASSERT_NO_THROW(approach.trace(strange, kDistance)) << approach.name;
        }
    }
}

TEST(Reads, BfsWorkForOnePersonDependsOnTheLimitAlone) {
    for (const int side : {15, 101}) {
        Room room(side, std::string(side, 'O'));
        at(room, {side / 2, side / 2}) = 'P';
        for (int limit = 0; limit <= 6; ++limit) {
            const Trace trace = find_traced("bfs")->trace(room, limit);
            EXPECT_EQ(trace.people.at(0).reads.size(), std::size_t{2} * limit * (limit + 1));
        }
    }
}

TEST(Reads, AreLinearInCells) {
    Random random(3);
    for (const int side : {5, 50, 300}) {
        const Room room = compliant_room(random, side, side, 40);
        const std::size_t people = cells_with(room, 'P').size();
        for (const TracedApproach& approach : traced_approaches()) {
            if (approach.scope == Scope::kFiveByFive) continue;
            EXPECT_LE(approach.trace(room, kDistance).reads.size(),
                      room.size() * side + 24 * people)
                << approach.name;
        }
    }
}

}  // namespace
}  // namespace kit
