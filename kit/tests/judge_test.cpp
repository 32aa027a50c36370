// Search, shrinking and diagnosis, on functions in this process.
#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "approaches/tracing.h"
#include "common/rooms.h"
#include "function_runner.h"
#include "helpers.h"
#include "judge/protocol.h"
#include "report/verdict_text.h"
#include "support/oracle.h"

namespace kit {
namespace {

using Kinds = std::vector<FactKind>;

Kinds kinds(const std::vector<Fact>& facts) {
    Kinds result(facts.size());
    std::ranges::transform(facts, result.begin(), [](const Fact& fact) { return fact.kind; });
    return result;
}

std::vector<int> right(const Places& places) { return right_answer(places); }

std::size_t most_people(const Places& places) {
    std::size_t most = 0;
    for (const Room& room : places) most = std::max(most, cells_with(room, 'P').size());
    return most;
}

TEST(Judge, AcceptsTheApproaches) {
    for (const TracedApproach& approach : traced_approaches()) {
        const Report report = judge_function(approach.solve);
        EXPECT_EQ(report.verdict, Verdict::kAC);
        EXPECT_EQ(report.rooms_tested, 50'000U);
        EXPECT_EQ(kinds(report.warnings), Kinds{});
    }
}

TEST(Judge, TriesTheSameRoomsForASeedAndCrowdedOnesAmongThem) {
    const auto rooms_for = [](std::uint64_t seed) {
        std::set<Room> rooms;
        judge_function(
            [&](const Places& places) {
                return rooms.insert(places.begin(), places.end()), right(places);
            },
            {Seconds(10), seed});
        return rooms;
    };
    const std::set<Room> rooms = rooms_for(1);
    EXPECT_GT(rooms.size(), 40'000U);
    EXPECT_EQ(rooms.count(Room(kSide, "PPPPP")), 1U);
    EXPECT_TRUE(rooms == rooms_for(1));
    EXPECT_FALSE(rooms == rooms_for(2));
}

TEST(Judge, KeptStateIsAWarningAndHidesNoFault) {
    bool has_fault = false;
    FunctionRunner runner([&](const Places& places) {
        if (runner.earlier_calls > 0 || (has_fault && places[2][4] == "PPPPP"))
            return std::vector<int>{};
        return right(places);
    });
    Report report = judge(runner, kJavaEffort, {Seconds(10), 1, true});
    EXPECT_EQ(report.verdict, Verdict::kAC);
    EXPECT_EQ(report.rooms_tested, 50'000U);
    EXPECT_EQ(kinds(report.warnings), Kinds{FactKind::kKeepsState});
    EXPECT_NEAR(report.time_per_call.value().count(), 2e-6, 1e-12);
    has_fault = true;
    EXPECT_EQ(judge(runner, kJavaEffort, {}).verdict, Verdict::kWA);
}

TEST(Judge, FindsAFaultOfTheFirstCallOnly) {
    FunctionRunner runner([&](Places places) {
        if (runner.earlier_calls == 0 && places[0][0] == "PPXXX") places[0][0][0] = 'O';
        return right(places);
    });
    EXPECT_EQ(to_room(judge(runner, kCppEffort, {}).counterexample.value().call[0])[0], "PPXXX");
}

TEST(Judge, AFaultThatDoesNotRepeatIsStillWrongAndIsNotCalledKeptState) {
    for (const int unlucky_call : {2, 8, 5000}) {
        int calls = 0;
        const Report report = judge_function([&](const Places& places) {
            return ++calls == unlucky_call ? std::vector<int>{} : right(places);
        });
        EXPECT_EQ(report.verdict, Verdict::kWA);
        EXPECT_EQ(kinds(report.diagnosis), (Kinds{FactKind::kVaries, FactKind::kEmptyList}));
        EXPECT_EQ(kinds(report.warnings), Kinds{});
    }
}

[[noreturn]] void crash() {
    // NOLINTNEXTLINE(misc-throw-by-value-catch-by-reference)
    throw Failure{Verdict::kRE, {{FactKind::kException, {"boom"}, 7}}};
}

TEST(Judge, ACrashOnAProbeKeepsTheNameAndIsReported) {
    const Report report = judge_function([](const Places& places) {
        if (places == to_places(probes()[300])) crash();
        return mistake_named("straight_pairs_unchecked").solve(places);
    });
    EXPECT_EQ(report.matches.size(), 1U);
    EXPECT_EQ(kinds(report.warnings), (Kinds{FactKind::kAlsoFails, FactKind::kException}));
}

TEST(Judge, BlamesNoRoomOfACrashThatCouldNotBeShrunk) {
    FunctionRunner runner([&](const Places& places) {
        runner.spent += Seconds(0.2);
        if (places == official_example()) crash();
        return right(places);
    });
    const Report report = judge(runner, kScriptEffort, {});
    EXPECT_EQ(kinds(report.diagnosis), Kinds{FactKind::kException});
    EXPECT_EQ(kinds(report.warnings), Kinds{FactKind::kNotMinimal});
    EXPECT_EQ(report.example, ExampleResult::kFails);
}

TEST(Judge, SaysOfACrashOnEmptyRoomsOnlyThat) {
    const Report always = judge_function([](const Places&) -> std::vector<int> { crash(); });
    EXPECT_EQ(kinds(always.diagnosis), (Kinds{FactKind::kException, FactKind::kOnEmptyRooms}));
}

TEST(Judge, TheHeadingSaysIfARightFileCannotBeSubmitted) {
    const auto heading_with = [](FactKind warning) {
        Report report;
        report.warnings.push_back({warning, {"Main"}});
        return split(findings_text(view_of({"my", "cpp", "", {report}}, {}), {}), '\n').at(0);
    };
    for (const FactKind shape :
         {FactKind::kClassOnly, FactKind::kPackageLine, FactKind::kClassName,
          FactKind::kOtherPublicClass, FactKind::kPrivateMethod, FactKind::kNoClass,
          FactKind::kOutsideClass, FactKind::kNewerThanJava14, FactKind::kNewerThanNode24}) {
        EXPECT_EQ(heading_with(shape),
                  "my: AC, right answers in 0 rooms, but it cannot be submitted as it is");
    }
    EXPECT_EQ(heading_with(FactKind::kPrints), "my: AC, no fault in 0 rooms");
}

TEST(Judge, OnlyTheWholeLimitMakesATimeOutAndASlowFileIsCutShort) {
    Seconds crowded_call{};
    FunctionRunner runner([&](const Places& places) {
        const Seconds time = most_people(places) > 14 ? crowded_call : Seconds(0);
        runner.spent += std::min(time, runner.limit);
        if (time > runner.limit)
            throw time_out(runner.limit);  // NOLINT(misc-throw-by-value-catch-by-reference)
        return right(places);
    });
    crowded_call = Seconds(9);
    Report report = judge(runner, kScriptEffort, {});
    EXPECT_EQ(report.verdict, Verdict::kAC);
    EXPECT_EQ(kinds(report.warnings), Kinds{FactKind::kSlow});
    EXPECT_LT(report.rooms_tested, 50'000U);
    crowded_call = Seconds(11);
    report = judge(runner, kScriptEffort, {});
    EXPECT_EQ(report.verdict, Verdict::kTLE);
    EXPECT_EQ(most_people(to_places(report.counterexample.value().call)), 15U);
    EXPECT_EQ(Words()(report.diagnosis.at(0)), "It ran past the limit of 10 s.");
}

TEST(Judge, SaysThatAFileAlwaysAnswersOneAndNamesNoCause) {
    const Report report = judge_function([](const Places&) { return std::vector<int>(5, 1); });
    EXPECT_EQ(kinds(report.diagnosis), (Kinds{FactKind::kAlwaysAnswers, FactKind::kMissesPair}));
    EXPECT_TRUE(report.matches.empty());
}

TEST(Judge, AKnownMistakeWithOneMoreFaultIsNotNamed) {
    for (const Match& match : possible_matches()) {
        if (match.mistake->name != "straight_pairs_unchecked") continue;
        EXPECT_EQ(judge_function(match.mistake->solve).matches.size(), 1U);
        const Report report = judge_function([&](Places places) {
            for (Room& room : places) room[4][4] = 'X';
            return match.solve(places);
        });
        EXPECT_TRUE(report.matches.empty());
        return;
    }
    FAIL() << "the mistake is gone";
}

TEST(Judge, ExplainsItsMarksAndFitsATerminal) {
    const Report report = judge_function(mistake_named("partitions_ignored").solve);
    const std::string text = findings_text(view_of({"my.py", "python", "", {report}}, {}), {});
    EXPECT_HAS(text, "Rows and columns count from 1");
    EXPECT_HAS(text, "Each <X> keeps");
    for (const std::string& line : split(text, '\n')) EXPECT_LE(line.size(), 80U) << line;
}

TEST(Judge, BlamesAnUnsetVariableOnlyIfItsValueMatters) {
    const auto wrong = [](const Places&) { return std::vector<int>(5, 0); };
    FunctionRunner plain(right);
    FunctionRunner junk(wrong);
    FunctionRunner zeroed(right);
    plain.sanitized = &junk;
    plain.zeroed = &zeroed;
    Report report = judge(plain, kScriptEffort, {});
    EXPECT_EQ(report.verdict, Verdict::kUB);
    EXPECT_EQ(kinds(report.diagnosis), (Kinds{FactKind::kBuildsDisagree, FactKind::kUnsetVariable,
                                              FactKind::kFalseAlarm, FactKind::kOnEmptyRooms}));
    plain.zeroed = &junk;
    report = judge(plain, kScriptEffort, {});
    EXPECT_EQ(kinds(report.diagnosis),
              (Kinds{FactKind::kBuildsDisagree, FactKind::kFalseAlarm, FactKind::kOnEmptyRooms}));
}

TEST(Judge, ASanitizedBuildThatIsOnlySlowIsNoTimeout) {
    Seconds call_time{};
    FunctionRunner plain(right);
    FunctionRunner sanitized([&](const Places& places) {
        sanitized.spent += std::min(call_time, sanitized.limit);
        if (call_time > sanitized.limit)
            throw time_out(sanitized.limit);  // NOLINT(misc-throw-by-value-catch-by-reference)
        return right(places);
    });
    plain.sanitized = &sanitized;
    call_time = Seconds(9);
    const Report slow = judge(plain, kScriptEffort, {});
    EXPECT_EQ(slow.verdict, Verdict::kAC);
    EXPECT_EQ(kinds(slow.warnings), Kinds{FactKind::kChecksCutShort});
    call_time = Seconds(11);
    EXPECT_EQ(judge(plain, kScriptEffort, {}).verdict, Verdict::kTLE);
    EXPECT_EQ(judge(plain, kScriptEffort, {.only = {example_call()}}).verdict, Verdict::kTLE);
}

TEST(Judge, RunsJustTheGivenRooms) {
    Places given = official_example();
    given.push_back(given[1]);
    std::set<Places> seen;
    const Report report = judge_function(
        [&](const Places& places) { return seen.insert(places), std::vector{1, 0, 1, 1, 1}; },
        {Seconds(10), 1, false, to_calls(given)});
    EXPECT_EQ(seen, (std::set{official_example(), to_places(call_with(to_grid(given[1])))}));
    EXPECT_EQ(report.verdict, Verdict::kWA);
    EXPECT_TRUE(report.trials.at(0).passed());
    EXPECT_FALSE(report.trials.at(1).passed());
}

}  // namespace
}  // namespace kit
