// `judge --fix` on real files. In each file of fixes/, a comment "Fix: text" gives a part of the
// edited file, with \n for a line break.
#include "judge/fix.h"

#include <set>

#include "function_runner.h"
#include "process/programs.h"
#include "submissions.h"
#include "support/oracle.h"

namespace kit {
namespace {

std::string expected_part(const std::string& source) {
    const std::string label = "Fix: ";
    if (!has(source, label)) throw std::runtime_error("the file has no comment `Fix: text`");
    const std::size_t begin = source.find(label) + label.size();
    std::string part = source.substr(begin, source.find_first_of("\r\n", begin) - begin);
    if (part.empty()) throw std::runtime_error("the comment `Fix: ` has no text");
    for (std::size_t at = 0; (at = part.find("\\n")) != std::string::npos;) {
        part.replace(at, 2, has(source, "\r\n") ? "\r\n" : "\n");
    }
    return part;
}

bool has_expected_part(const std::string& edited) {
    return has(edited.substr(0, edited.find("Fix: ")), expected_part(edited));
}

// A kind that is the first to mend none of these files has no reason to be there.
TEST(Fix, EachKindOfEditMendsAFile) {
    std::set<EditKind> kinds;
    for (const std::string& path : files_in("kit/tests/fixes")) {
        const std::string source = Submission(path).source;
        EXPECT_FALSE(has_expected_part(source)) << path << " has its `Fix:` text before any edit";
        for (const Edit& edit : candidate_edits(source, language_of(path).syntax)) {
            if (!has_expected_part(with_replacements(source, edit.replacements()))) continue;
            kinds.insert(edit.kind);
            break;
        }
    }
    for (int kind = 0; kind <= static_cast<int>(EditKind::kSwappedIndexes); ++kind) {
        EXPECT_EQ(kinds.count(static_cast<EditKind>(kind)), 1U) << "EditKind " << kind;
    }
}

class Fixes : public testing::TestWithParam<std::string> {};

TEST_P(Fixes, GetTheEditThatAMentorWouldMake) try {
    static SharedTools tools;
    const Submission file(GetParam());
    const Language& language = language_of(file.path);
    const std::unique_ptr<RunnerFactory> factory = language.make_factory(file.path, tools);
    const Source source{file.source, language.syntax, {2000, 20, 2000}};
    const JudgeSettings settings{Seconds(0.5)};
    const Judgement judgement = judge(*factory, source, settings);
    // The budget is large, so that a slow machine does not change the result.
    const FixSearch search = look_for_fix(
        *factory, source, settings, judgement, [](std::size_t, std::size_t) {}, Seconds(600));
    ASSERT_TRUE(search.fix) << search.edits_tried;
    EXPECT_PRED1(has_expected_part, search.fix->source);
} catch (const MachineError& error) {
    skip_or_fail(error);
}

INSTANTIATE_TEST_SUITE_P(, Fixes, testing::ValuesIn(files_in("kit/tests/fixes")),
                         name_of_file_test);

// A text is right, or right but for one rare room, or wrong, as its comparisons say.
class NumberFactory : public RunnerFactory {
public:
    std::unique_ptr<Runner> build(const Build& build, std::vector<Fact>& /*warnings*/) override {
        if (build.checks != Checks::kNone) return nullptr;
        ++builds_;
        return std::make_unique<FunctionRunner>([text = build.source](const Places& places) {
            const bool is_rare = places == to_places(rare_call());
            const bool is_right = has(text, "a >= 1") || (has(text, "a > 2") && !is_rare) ||
                                  (has(text, "b >= 0") && has(text, "d >= 0"));
            return is_right ? right_answer(places) : std::vector<int>{};
        });
    }
    Seconds time_used() override { return Seconds(builds_); }

private:
    static const Call& rare_call() {
        static const Call call = Stages(1).first(9000).at(8999);
        return call;
    }
    int builds_ = 0;
};

FixSearch fix_number(const std::string& value, Seconds budget) {
    NumberFactory factory;
    const Source source{"def solution(p):\n  return " + value + "\n", Syntax::kPython,
                        kScriptEffort};
    return look_for_fix(
        factory, source, {}, judge(factory, source, {}), [](std::size_t, std::size_t) {}, budget);
}

TEST(Fix, OnlyTheFullSearchAcceptsAnEdit) {
    const FixSearch search = fix_number("a > 1", Seconds(100));  // > 2 is tried before >= 1
    EXPECT_HAS(search.fix.value().source, "a >= 1");
    EXPECT_EQ(search.edits_tried, 2U);
    EXPECT_EQ(search.fix->rooms_tested, 50'000U);
}

TEST(Fix, KeepsOnlyThePlacesThatItNeeds) {
    const FixSearch search = fix_number("b > 0, c > 0, d > 0", Seconds(100));
    EXPECT_HAS(search.fix.value().source, "b >= 0, c > 0, d >= 0");
}

TEST(Fix, GivesUpOnlyWhenTheTimeRunsOut) {
    const FixSearch finished = fix_number("x > 1, y > 1, z > 1", Seconds(100));
    EXPECT_FALSE(finished.fix || finished.gave_up);
    const FixSearch cut_short = fix_number("x > 1, y > 1, z > 1", Seconds(4));
    EXPECT_TRUE(cut_short.gave_up);
    EXPECT_LT(cut_short.edits_tried, finished.edits_tried);
    // The time runs out while one edit is tried. The right one is in the same batch, and is not
    // tried.
    const FixSearch second_untried = fix_number("a > 1", Seconds(2));
    EXPECT_TRUE(second_untried.gave_up && !second_untried.fix);
    EXPECT_LE(second_untried.edits_tried, 1U);
}

TEST(CppFiles, ASourceThatHangsCrashesOrDoesNotBuildHarmsNoOther) {
    SharedTools tools;
    const std::unique_ptr<RunnerFactory> factory =
        language_of("a.cpp").make_factory("a.cpp", tools);
    const auto source = [](const std::string& global, const std::string& body) {
        return "#include <string>\n#include <vector>\nusing namespace std;\n" + global +
               "\nvector<int> solution(vector<vector<string>>& places) {" + body + " return {7}; }";
    };
    const std::unique_ptr<Screener> screener = factory->make_screener(Checks::kNone);
    screener->prepare({source("", "no such"), source("", "places[9][0].clear();"),
                       source("", "for (volatile int i = 0;; i = 1);"),
                       source("vector<int> v(-1);", ""), source("", "")});
    std::vector<Verdict> verdicts;
    for (std::size_t i = 0; i < 5; ++i) {
        const kit::Run run = screener->run(i, example_call(), Seconds(i == 2 ? 0.2 : 20));
        verdicts.push_back(run.failure ? run.failure->verdict : Verdict::kAC);
    }
    EXPECT_EQ(verdicts,
              (std::vector{Verdict::kCE, Verdict::kRE, Verdict::kTLE, Verdict::kCE, Verdict::kAC}));
}

TEST(CppFiles, WhateverCanBeJudgedCanBeScreened) {
    const std::string start =
        "#include <string>\n#include <vector>\n#ifdef LOCAL\n#include \"debug.h\"\n#endif\n"
        "/*\n#include <none>\n*/\n#define ANSWER(n) \\\n  {n}\nusing namespace std;\n";
    const auto source = [&](int answer) {
        return start +
               "struct Solution { vector<long> solution(vector<vector<string>>&&) { return "
               "ANSWER(" +
               std::to_string(answer) + "); } };";
    };
    SharedTools tools;
    const std::unique_ptr<RunnerFactory> factory =
        language_of("a.cpp").make_factory("a.cpp", tools);
    std::vector<Fact> warnings;
    factory->build({source(0)}, warnings);
    const std::unique_ptr<Screener> screener = factory->make_screener(Checks::kNone);
    screener->prepare({source(0), source(1)});
    for (const int index : {0, 1}) {
        const kit::Run run = screener->run(index, example_call(), Seconds(20));
        EXPECT_TRUE(equals(run.answers.at(0), {index}));
    }
}

TEST(Fix, py_command_keeps_the_report_and_the_file) {
    if (find_program("python3").empty()) GTEST_SKIP() << "python3 is not installed";
    const Shell shell;
    const std::string source = read_file(source_path("kit/tests/fixes/visited_outside_loop.py"));
    shell.folder.write("group/my.py", source);
    shell.folder.write("group/zeros.py", "def solution(places):\n    return [0] * 5\n");

    const Result plain = shell.run("distancing judge group/my.py --json");
    const Result fixed = shell.run("distancing judge group/my.py --json --fix");
    EXPECT_EQ(fixed.status, 1);
    EXPECT_HAS(fixed.out, plain.out.substr(0, plain.out.size() - 2) +
                              R"(, "fix": {"lines": [9, 11], "diff": "--- )");
    EXPECT_HAS(fixed.out, R"("gave_up": false})");
    EXPECT_EQ(read_file(shell.folder.path() / "group/my.py"), source);

    EXPECT_HAS(shell.run("distancing judge group/my.py").out, "run again with --fix");
    const std::string table = shell.run("distancing judge group --fix").out;
    EXPECT_HAS(table, "Edit: `visited = ");
    EXPECT_HAS(table, "No small edit was found for 1 file.");
    EXPECT_EQ(
        shell.run("distancing judge group/my.py --fix --on \"$KIT/solution/example.txt\"").status,
        2);
}

TEST(Fix, py_usual_cause_stays_above_the_edit) {
    if (find_program("python3").empty()) GTEST_SKIP() << "python3 is not installed";
    const Shell shell;
    shell.folder.write("group/my.py",
                       read_file(source_path("kit/tests/fixes/last_person_decides.py")));
    for (const char* path : {"group/my.py", "group"}) {
        const std::string out = shell.run("distancing judge --fix " + std::string(path)).out;
        EXPECT_HAS(out, "is now `ok");
        EXPECT_LT(out.find("A usual cause"), out.find("is now `ok"));
    }
    const Result one_room =
        shell.run("distancing judge group/my.py --on 'POOOO OOOOO OOOOO OOOOO OOOOO'");
    EXPECT_EQ(one_room.status, 0);
    EXPECT_EQ(split(one_room.out, '\n').at(0),
              "group/my.py: right on the given rooms; no others were tried");
}

TEST(Fix, py_next_step_runs_as_it_is_printed) {
    if (find_program("python3").empty()) GTEST_SKIP() << "python3 is not installed";
    const Shell shell;
    shell.folder.write("it's mine.py",
                       "def solution(places):\n    print('seen')\n"
                       "    return [int('PP' not in ' '.join(room)) for room in places]\n");
    const Result result = shell.run("distancing judge *.py | grep -e --on | sh");
    EXPECT_HAS(result.out, "Call 1: WA");
    EXPECT_HAS(result.out, "> seen");
}

TEST(Fix, py_tries_no_edit_where_none_could_help) {
    if (find_program("python3").empty()) GTEST_SKIP() << "python3 is not installed";
    const Shell shell;
    const auto report_on = [&](const std::string& source) {
        shell.folder.write("my.py", source);
        return shell.run("distancing judge my.py --fix").out;
    };
    const std::string no_deque = report_on("def solution(places):\n    return deque([1 + 1])\n");
    EXPECT_HAS(no_deque, "from collections import deque");
    EXPECT_HAS(no_deque, "No edit was tried: the import");
    EXPECT_HAS(report_on("def solution(places):\n    return places\n"),
               "\nNo small edit was found that makes it pass.\n");
    EXPECT_HAS(report_on("def solution(places) -> List[int]:\n    return [1]\n"),
               "from typing import List");
    EXPECT_FALSE(has(report_on("def solution(places):\n    return ragne(5)\n"), "add a print"));
    const std::string own_variable =
        report_on("def f():\n    product = 1\ndef solution(places):\n    return product\n");
    EXPECT_HAS(own_variable, "NameError");
    EXPECT_FALSE(has(own_variable, "import"));
}

// Most edits of this file sleep, so the command is still trying them when it is ended.
TEST(Fix, py_counterexample_comes_before_the_edits) {
    if (find_program("python3").empty()) GTEST_SKIP() << "python3 is not installed";
    const Shell shell;
    shell.folder.write("my.py",
                       "import time\ndef solution(places):\n"
                       "    n = 2\n    if n != 2: time.sleep(100)\n    return []\n");
    const Result result = shell.run(
        ": >out; distancing judge my.py --fix >out & until grep -q returned out; do sleep 0.05; "
        "done; kill $!; wait $!; echo $?; cat out");
    EXPECT_EQ(result.out.substr(0, 13), "143\nmy.py: WA");
}

}  // namespace
}  // namespace kit
