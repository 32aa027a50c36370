// Every file in alt_solutions/mistakes/ is told from the others, and all that is said of it is
// true.
#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "function_runner.h"
#include "hangul.h"
#include "shell.h"
#include "support/oracle.h"

namespace kit {
namespace {

bool is_right(const Match& match, const Call& call) {
    return match.solve(to_places(call)) == right_answer(call);
}

class Mistakes : public testing::TestWithParam<std::size_t> {
protected:
    const Mistake& mistake = mistakes()[GetParam()];
    const Match match{&mistake};
};

TEST_P(Mistakes, AreNamedWithTheirLookalikesAlone) {
    const Report report = judge_function(mistake.solve);
    ASSERT_EQ(report.verdict, Verdict::kWA);
    std::set<std::string> named;
    for (const Match& found : report.matches) named.emplace(found.mistake->name);
    const std::vector<std::string> lookalikes =
        split(std::string(mistake.field("Same answers as")), ' ');
    std::set<std::string> expected(lookalikes.begin(), lookalikes.end());
    expected.emplace(mistake.name);
    EXPECT_EQ(named, expected);
    // So that a file which is right but for a rare bug cannot pass for it.
    EXPECT_GE(
        std::ranges::count_if(probes(), [&](const Call& call) { return !is_right(match, call); }),
        4);
}

TEST_P(Mistakes, GetAMinimalCounterexample) {
    FunctionRunner runner(mistake.solve);
    const Trial fault = judge(runner, kScriptEffort, {}).counterexample.value();
    EXPECT_FALSE(is_right(match, fault.call));
    for (std::size_t i = 0; i < fault.call.size(); ++i) {
        for (const Cell cell : kCells) {
            Call simpler = fault.call;
            at(simpler[i], cell) = 'O';
            EXPECT_TRUE(simpler == fault.call || is_right(match, simpler))
                << to_text(to_places(simpler));
        }
    }
}

TEST_P(Mistakes, AreCaughtByTheCasesToPaste) {
    static const std::vector<Call> cases =
        to_calls(rooms_in(read_file(source_path("alt_solutions/cases.txt"))));
    EXPECT_LE(cases.size(), 5U);
    EXPECT_FALSE(
        std::ranges::all_of(cases, [&](const Call& call) { return is_right(match, call); }));
}

TEST_P(Mistakes, ExplainThemselvesInBothLanguagesAndKeepNoState) {
    for (const char* label : {"Mistake", "Fix"})
        EXPECT_FALSE(mistake.field(label).empty()) << label;
    for (const char* label : {"실수", "고치는 법"})
        EXPECT_TRUE(has_hangul(mistake.field(label))) << label;
    EXPECT_EQ(mistake.field("Cause").empty(), !has_hangul(mistake.field("원인")));
    EXPECT_HAS(std::string(mistake.source), "// the mistake");
    const std::vector<int> first = mistake.solve(official_example());
    for (const Call& call : probes()) {
        mistake.solve(to_places(call));
        ASSERT_EQ(mistake.solve(official_example()), first);
    }
}

INSTANTIATE_TEST_SUITE_P(, Mistakes, testing::Range<std::size_t>(0, mistakes().size()),
                         [](const auto& test) { return std::string(mistakes()[test.param].name); });

TEST(Orders, AMistakeIsNamedWhateverTheOrderOfItsDirections) {
    std::size_t named = 0;
    for (const Match& match : possible_matches()) {
        if (match.order != std::array{3, 1, 0, 2}) continue;
        const Report report =
            judge_function([&](const Places& places) { return match.solve(places); });
        if (report.verdict == Verdict::kAC) continue;  // some orders do no harm
        EXPECT_TRUE(std::ranges::any_of(
            report.matches, [&](const Match& found) { return found.mistake == match.mistake; }));
        ++named;
    }
    EXPECT_GE(named, 5U);
}

}  // namespace
}  // namespace kit
