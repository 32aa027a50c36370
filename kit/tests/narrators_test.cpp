// A narrator replays an algorithm, so it is held to the real file: the same reads, the same answer.
#include <gtest/gtest.h>

#include <algorithm>
#include <queue>
#include <tuple>

#include "approaches/mistakes.h"
#include "approaches/narration.h"
#include "approaches/traced.h"
#include "helpers.h"
#include "report/mistake_failure.h"
#include "report/words.h"
#include "support/random.h"

// The mistake's file with rows that record their reads, as wrapper.cpp.in does for an approach.
namespace traced_shared_visited {
namespace std {
using namespace ::std;
}
using string = ::kit::LoggingRow;
template <class Item>
using vector = ::kit::CheckedVector<Item>;
#include "../../alt_solutions/mistakes/shared_visited_marks.cpp"  // NOLINT(bugprone-suspicious-include)
}  // namespace traced_shared_visited

namespace kit {
namespace {

Places rooms_to_narrate() {
    Places rooms = rooms_that_expose({&mistake_named("shared_visited_marks")});
    for (const Vector& vector : load_vectors()) rooms.push_back(vector.room);
    Random random(4);
    for (int i = 0; i < 1500; ++i) rooms.push_back(borderline_room(random, kSide, kSide));
    return rooms;
}

// Within one step the order may differ, since C++ does not fix it within one expression.
bool has_same_reads(const Narration& narration, const std::vector<Cell>& real) {
    auto next = real.begin();
    for (const Step& step : narration.steps) {
        const auto count = static_cast<std::ptrdiff_t>(step.reads.size());
        if (real.end() - next < count ||
            !std::is_permutation(next, next + count, step.reads.begin())) {
            return false;
        }
        next += count;
    }
    return next == real.end();
}

void expect_faithful(const Narration& narration, const Trace& real, const std::string& source) {
    EXPECT_EQ(narration.compliant, real.compliant);
    EXPECT_TRUE(has_same_reads(narration, real.reads));
    for (const Step& step : narration.steps) {
        ASSERT_FALSE(step.code.empty());
        ASSERT_NE(source.find(step.code), std::string::npos) << step.code;
    }
    if (real.masks) {
        EXPECT_EQ(narration.steps.back().scene.offenders, real.masks->crowded);
    }
}

std::string last_sentence(const char* approach, const Room& room) {
    return Words()(narrate(*find_traced(approach), room, kDistance).steps.back().what);
}

TEST(Narrators, ReadAndAnswerAsTheFilesDo) {
    for (const TracedApproach& approach : traced_approaches()) {
        const std::string source = read_file(source_path(std::string(approach.file)));
        for (const Room& room : rooms_to_narrate()) {
            expect_faithful(narrate(approach, room, kDistance), approach.trace(room, kDistance),
                            source);
            ASSERT_FALSE(HasFailure()) << approach.name << drawn(room);
        }
    }
}

TEST(Narrators, FollowOtherSizesAndDistances) {
    Random random(5);
    for (const TracedApproach& approach : traced_approaches()) {
        if (approach.scope == Scope::kFiveByFive) continue;
        const std::string source = read_file(source_path(std::string(approach.file)));
        for (int i = 0; i < 300; ++i) {
            const Room room = borderline_room(random, 1 + random.below(8), 1 + random.below(8));
            const int limit = random.below(6);
            expect_faithful(narrate(approach, room, limit), approach.trace(room, limit), source);
            ASSERT_FALSE(HasFailure()) << approach.name << limit << drawn(room);
        }
    }
}

TEST(Narrators, SharedVisitedIsHeldToTheMistakesFile) {
    const Mistake& mistake = mistake_named("shared_visited_marks");
    for (const Room& room : rooms_to_narrate()) {
        Trace real;
        real.compliant = traced_shared_visited::check(logging_rows(room, real.reads)) == 1;
        expect_faithful(narrate_shared_visited(room), real, std::string(mistake.source));
        ASSERT_FALSE(HasFailure()) << drawn(room);
    }
    const Narration failing = narrate_shared_visited(rooms_that_expose({&mistake}).back());
    EXPECT_EQ(failing.steps.back().what.kind, StepKind::kMissedPair);
}

TEST(Narrators, TheCheckFailsOnAnotherAlgorithmsReads) {
    const Room room = official_example()[0];
    EXPECT_FALSE(has_same_reads(narrate(*find_traced("bfs"), room, kDistance),
                                find_traced("exclude-direction")->trace(room, kDistance).reads));
}

TEST(Narrators, CaseAnalysisEndsOnTheOpenCorner) {
    EXPECT_HAS(last_sentence("case-analysis", {"PXOOO", "OPOOO", "OOOOO", "OOOOO", "OOOOO"}),
               "(2,1) is open");
    EXPECT_HAS(last_sentence("case-analysis", {"POOOO", "XPOOO", "OOOOO", "OOOOO", "OOOOO"}),
               "(1,2) is open");
}

TEST(Narrators, AnApproachWithNoneShowsPlainReads) {
    TracedApproach unknown = *find_traced("bfs");
    unknown.name = "new";
    const Room room = official_example()[1];
    const Narration narration = narrate(unknown, room, kDistance);
    EXPECT_TRUE(has_same_reads(narration, unknown.trace(room, kDistance).reads));
    EXPECT_EQ(Words()(narration.steps.at(0).what), "It reads (1,1), which is P.");
}

}  // namespace
}  // namespace kit
