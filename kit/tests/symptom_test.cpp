// What the report says of typical bugs. claims_test.cpp checks that it is true.
#include <gtest/gtest.h>

#include <algorithm>

#include "function_runner.h"
#include "helpers.h"
#include "report/verdict_text.h"
#include "support/oracle.h"

namespace kit {
namespace {

VerdictView view_for(const char* mistake) {
    return view_of({"my file.py", "python", "", {judge_function(mistake_named(mistake).solve)}},
                   {});
}

TEST(Symptom, NamesTheSimplestInputInTheLargestTrueTerms) {
    const std::vector<std::pair<const char*, const char*>> sentences{
        {"answers_swapped", "all empty, it answers 0 for each."},
        {"start_not_marked", "just one person"},
        {"zero_for_o", "finds only people side by side, and misses every pair two steps apart."},
        {"side_by_side_allowed", "misses every pair side by side, and no other pair"},
        {"only_row_above_compared", "every pair two apart in a column, and"},
        {"rising_diagonal_unchecked", "every pair on a `/` diagonal, and"},
        {"falling_diagonal_unchecked", "every pair on a `\\` diagonal, and"},
        {"one_partition_separates_diagonal", "every pair on a diagonal with just one partition"},
        {"same_corner_twice", "every pair on a diagonal with one partition, in the upper corner"},
        {"first_row_and_column_missed", "only when somebody is in the first row or column."},
        {"last_row_and_column_shut_out", "only when somebody is in the last row or column."},
        {"last_room_skipped", "only when the room is the last of the five."},
        {"partitions_ignored", "answers 0 for every pair at distance 2 with partitions between"},
        {"search_goes_three_steps", "answers 0 for some pairs at distance 3."},
        {"shared_visited_marks", "misses a pair only when more people are there."},
        {"flag_kept_between_rooms", "right alone in a call, and wrong beside other rooms."}};
    for (const auto& [mistake, sentence] : sentences) {
        EXPECT_HAS(view_for(mistake).as_given.summary, sentence);
    }
}

TEST(Symptom, SaysWhichPairsCauseAWrongLength) {
    const Report report = judge_function([](const Places& places) {
        std::vector<int> answer = right_answer(places);
        if (has(to_text(places), "PP")) answer.push_back(1);
        return answer;
    });
    EXPECT_EQ(view_of({"my.py", "python", "", {report}}, {}).as_given.summary,
              "The list that it returned is too long: 6 values for five rooms. In the two-person "
              "rooms that were tried, that "
              "happens only for pairs side by side in a row.");
}

TEST(Symptom, DoesNotBlameThePairsForAnAnswerInTheWrongPlace) {
    using Answers = std::vector<int>;
    const auto summary_if = [](const std::function<void(Answers&)>& spoil) {
        const Report report = judge_function([&](const Places& places) {
            Answers answers = right_answer(places);
            spoil(answers);
            return answers;
        });
        return view_of({"my.py", "python", "", {report}}, {}).as_given.summary;
    };
    EXPECT_HAS(summary_if([](Answers& all) { std::ranges::sort(all); }), "wrong place");
    EXPECT_HAS(summary_if([](Answers& all) { std::ranges::reverse(all); }), "wrong place");
    EXPECT_HAS(summary_if([](Answers& all) { all.assign(all.size(), int{all.back()}); }),
               "only when the room is not the last of the five");
    EXPECT_HAS(summary_if([](Answers& all) { all[0] = 0; }), "0 for some and not for the others");
}

TEST(Symptom, TheCounterexampleHasAsFewPeopleAsTheSentence) {
    // The first fault that the search meets is in the example, and needs three people.
    const Report report = judge_function([](const Places& places) {
        std::vector<int> answer = right_answer(places);
        for (std::size_t i = 0; i < places.size(); ++i) {
            const std::size_t people = cells_with(places[i], 'P').size();
            if (people > 2 || (people == 1 && places[i][3][1] == 'P')) answer[i] = 0;
        }
        return answer;
    });
    EXPECT_EQ(report.diagnosis.at(0).kind, FactKind::kRejectsOnePerson);
    EXPECT_EQ(cells_with(report.counterexample->call[0], 'P'), (std::vector{Cell{3, 1}}));
}

TEST(Symptom, SaysACrashOnOneOrTwoPeopleBesideAnyWrongAnswer) {
    for (const std::size_t people_for_crash : {1, 2}) {
        for (const std::size_t people_for_wrong_answer : {0, 6}) {
            const Report report = judge_function([&](const Places& places) {
                std::vector<int> answer = right_answer(places);
                for (std::size_t i = 0; i < places.size(); ++i) {
                    const std::size_t people = cells_with(places[i], 'P').size();
                    if (people == people_for_crash)
                        throw Failure{Verdict::kRE, {{FactKind::kException, {"boom"}, 7}}};
                    if (people == people_for_wrong_answer) answer[i] = 1 - answer[i];
                }
                return answer;
            });
            EXPECT_EQ(report.verdict, Verdict::kWA);
            EXPECT_TRUE(has_fact(report.warnings, FactKind::kAlsoFails));
            EXPECT_EQ(report.warnings.at(1).line, 7);
        }
    }
}

TEST(Advice, IsOneCauseOnlyWhereTheAnswersArePeculiar) {
    const VerdictView shared = view_for("steps_written_into_room");
    EXPECT_EQ(shared.as_given.matches.size(), 2U);
    const std::string cause = advice_text(shared, {}, "distancing");
    EXPECT_HAS(cause, "A usual cause");
    EXPECT_FALSE(has(cause, "--on"));

    const VerdictView one_step = view_for("zero_for_o");
    EXPECT_EQ(one_step.as_given.matches.size(), 3U);
    const std::string next_step = advice_text(one_step, {}, "build/distancing");
    EXPECT_HAS(next_step, "\n  build/distancing judge 'my file.py' --on 'OOOOO ");
    EXPECT_HAS(next_step, "run again with --fix");
    EXPECT_FALSE(has(findings_text(one_step, {}) + next_step, "digit"));
}

}  // namespace
}  // namespace kit
