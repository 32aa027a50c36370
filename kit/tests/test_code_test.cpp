// A file with test code of its own gets two reports, each about one text.
#include "judge/test_code.h"

#include "process/programs.h"
#include "submissions.h"

namespace kit {
namespace {

using LineNumbers = std::vector<int>;

LineNumbers test_lines(const std::string& source, Syntax syntax) {
    const std::optional<TestCode> tests = find_test_code(source, syntax);
    return tests ? tests->lines : LineNumbers{};
}

TEST(TestCode, IsACallOfSolutionAndWhatFollowsItButNeverSetUp) {
    const std::string start =
        "TABLE = []\n"
        "def solution(places):\n"
        "    for i, place in enumerate(places): answer, n = TABLE[i], LIMIT\n";
    const std::vector<std::pair<const char*, LineNumbers>> endings{
        {"print('no call')\n", {}},
        {"places = []\nanswer = solution(places)\nprint(answer, TABLE)\n", {5, 6}},
        {"for place in [1]:\n    print(solution(place))\nelse:\n    pass\n", {4, 5, 6, 7}},
        {"def test():\n    assert solution([])\ntest()\n", {6}},
        {"solution([])\nLIMIT = 2\nTABLE.append(1)\nprint('done')\n", {4, 7}},
        {"solution([])\nhalf = 1\nLIMIT = 2 * half\n", {4}},
        {"solution([])\ndef init():\n    global LIMIT\n    LIMIT = 2\ninit()\n", {4}},
        {"solution([])\nimport sys\nsys.setrecursionlimit(9999)\n", {4}},
        {"if __name__ == '__main__':\n    solution([])\n", {}},
        // These may set something up as well.
        {"TABLE.append(solution([]))\n", {}},
        {"def main():\n    TABLE.append(1)\n    solution([])\nmain()\n", {}}};
    for (const auto& [ending, lines] : endings) {
        EXPECT_EQ(test_lines(start + ending, Syntax::kPython), lines) << ending;
    }
}

TEST(TestCode, IsFoundInJavaScriptToo) {
    const std::string start = "const solution = (places) => places.map(check);\n";
    const std::vector<std::pair<const char*, LineNumbers>> endings{
        {"console.log(\n  solution([])\n);\nconsole.log('done')\n", {2, 3, 4, 5}},
        {"solution([]);\nconst check = (room) => dx[0];\nconst dx = [1];\n", {2}},
        {"[[], []].forEach((places) => {\n  console.log(solution(places));\n});\n", {2, 3, 4}},
        {"module.exports = solution;\n", {}}};
    for (const auto& [ending, lines] : endings) {
        EXPECT_EQ(test_lines(start + ending, Syntax::kJavaScript), lines) << ending;
    }
}

TEST(TestCode, IsSeenInsideAnFString) {
    const std::string start = "def solution(places):\n    print(f'{LIMIT:d}')\n";
    const std::vector<std::pair<const char*, LineNumbers>> endings{
        {"print(f'got {solution([])}')\n", {3}},
        {"print(RF\"\"\"{{\n{len([1][0:])!r:#>{3}} {solution([])=}\"\"\")\nprint(1)\n", {3, 4, 5}},
        {"print(f\"{ {'a': 1}['a'] != f'{solution([])}' }\")\n", {3}},
        {"print(f'{{solution([])}}', '{solution([])}', f'{1:solution}')\n", {}},
        {"text = Rt'{solution([])}'\n", {3}},
        {"solution([])\nLIMIT = 2\nd = 1\n", {3, 5}}};
    for (const auto& [ending, lines] : endings) {
        EXPECT_EQ(test_lines(start + ending, Syntax::kPython), lines) << ending;
    }
}

// The loop assigns `room`. It is test code unless `solution` uses the global of that name.
TEST(TestCode, TellsAParameterFromTheGlobalOfThatName) {
    const auto is_found_in_python = [](const std::string& body) {
        const std::string loop = "\nfor room in tests: solution(room)\n";
        return find_test_code("def solution(p):\n " + body + loop, Syntax::kPython).has_value();
    };
    EXPECT_TRUE(is_found_in_python("return map(lambda room: f(room, 1), p)"));
    EXPECT_TRUE(is_found_in_python("g = lambda i, room=0: f'{room}'"));
    EXPECT_TRUE(is_found_in_python("def inner(i, room: list):\n  return room"));
    EXPECT_FALSE(is_found_in_python("return map(lambda room: room, room)"));
    EXPECT_FALSE(is_found_in_python("g = lambda i=room: i"));
    EXPECT_FALSE(is_found_in_python("g = lambda room: 1\n return room"));

    const auto is_found_in_javascript = [](const std::string& body) {
        const std::string loop = "\n}\nfor (room of tests) solution(room);\n";
        return find_test_code("function solution(p) {\n" + body + loop, Syntax::kJavaScript)
            .has_value();
    };
    EXPECT_TRUE(is_found_in_javascript("return p.map(room => f(room, 1));"));
    EXPECT_TRUE(is_found_in_javascript("return p.map(([i, room], k) => { f(); return room; });"));
    EXPECT_TRUE(is_found_in_javascript("return p.map(function (room) { return room; });"));
    EXPECT_FALSE(is_found_in_javascript("return p.map((room) => room).concat(room);"));
    EXPECT_FALSE(is_found_in_javascript("const g = (room) => 1\nreturn room"));
}

TEST(TestCode, IsNeverAnImportOrADefinitionThatSolutionUses) {
    const std::string source =
        "import colections\n"
        "STEPS = make_steps()\n"
        "def check(room: Room): return STEPS\n"
        "def solution(places): return [check(room) for room in places]\n"
        "count = int(input())\n"
        "check(['P'])\n"
        "STEPS.append(solution([]))\n";
    LineNumbers lines;
    for (int line = 1; line <= 7; ++line) {
        if (may_be_test_code(source, Syntax::kPython, line)) lines.push_back(line);
    }
    EXPECT_EQ(lines, (LineNumbers{5, 6, 7}));
}

std::vector<std::string> fixtures_with_test_code() {
    std::vector<std::string> files;
    for (const char* folder : {"kit/tests/submissions", "kit/tests/fixes"}) {
        for (const std::string& path : files_in(folder)) {
            if (find_test_code(Submission(path).source, language_of(path).syntax))
                files.push_back(path);
        }
    }
    return files;
}

class SecondReport : public testing::TestWithParam<std::string> {};

TEST_P(SecondReport, IsWhatThatTextAloneGets) try {
    SharedTools tools;
    const Language& language = language_of(GetParam());
    const std::unique_ptr<RunnerFactory> factory = language.make_factory(GetParam(), tools);
    const Source file{Submission(GetParam()).source, language.syntax, {60, 4, 20}};
    const Source rest{find_test_code(file.text, file.syntax)->text_without, file.syntax,
                      file.effort};
    const auto json_of = [&](const Report& report) {
        return report_json(view_of({"my", language.name, rest.text, {report}}, {}));
    };
    for (const std::vector<Call>& only :
         {std::vector<Call>{}, std::vector{call_with(filled('P'))}}) {
        const JudgeSettings settings{Seconds(20), 1, false, only};
        const Judgement both = judge(*factory, file, settings);
        const Judgement alone = judge(*factory, rest, settings);
        EXPECT_FALSE(alone.without_tests);
        if (!alone.as_given.was_called()) {
            EXPECT_FALSE(both.without_tests);
        } else if (both.as_given.verdict != Verdict::kCE || both.without_tests) {
            EXPECT_EQ(json_of(both.without_tests.value().report), json_of(alone.as_given));
        }
    }
} catch (const MachineError& error) {
    skip_or_fail(error);
}

INSTANTIATE_TEST_SUITE_P(, SecondReport, testing::ValuesIn(fixtures_with_test_code()),
                         name_of_file_test);

TEST(TestCode, py_on_shows_the_prints_of_the_given_room_and_no_second_verdict) {
    if (find_program("python3").empty()) GTEST_SKIP() << "python3 is not installed";
    const Shell shell;
    shell.folder.write("my.py",
                       "def solution(places):\n    print(places[0][0])\n    return [1] * 5\n"
                       "assert solution([['own']]) == []\n");
    const Result result = shell.run("distancing judge my.py --on 'POOOO OOOOO OOOOO OOOOO OOOOO'");
    EXPECT_EQ(result.status, 1);
    EXPECT_HAS(result.out, "my.py: could not be run on the given rooms\n");
    EXPECT_HAS(result.out,
               "loading, it printed:\n  > own\n\nWithout its test code (line 4): right on the "
               "given rooms; no others were tried\n\nCall 1: AC\n");
    EXPECT_HAS(result.out, "It printed:\n  > POOOO\n");
}

TEST(TestCode, py_table_shows_and_groups_what_each_file_gets_without_it) {
    if (find_program("python3").empty()) GTEST_SKIP() << "python3 is not installed";
    const Shell shell;
    const auto write = [&](const std::string& name, const std::string& code) {
        shell.folder.write("group/" + name, code + "\nassert not solution([['OOOOO'] * 5] * 5)\n");
    };
    write("a.py", read_file(source_path("alt_solutions/variants/neighbour_counting.py")));
    write("b.py", "def solution(places): return [1] * 5");
    write("c.py", "def solution(places): return [0] * 5");
    shell.folder.write("group/d.py", "def solution(places): return [0] * 5");
    const std::string table = shell.run("distancing judge group").out;
    EXPECT_HAS(table,
               "): no fault in 50,000 rooms\nRE  b.py   Line 2: Uncaught exception AssertionError\n"
               "    → WA   Without its test code (line 2): It answered 1");
    EXPECT_HAS(table, "in the same way:\n  2    It answered 0 for each");
    EXPECT_FALSE(has(table, "  2    Line 2"));
    EXPECT_HAS(table, "4 files: 1 WA, 3 RE. Without their test code: 1 AC, 3 WA.");
}

TEST(TestCode, py_harmless_call_changes_nothing_that_is_shown) {
    if (find_program("python3").empty()) GTEST_SKIP() << "python3 is not installed";
    const Shell shell;
    for (const char* path : {"alt_solutions/variants/plain_bfs.py", "kit/tests/fixes/attempt.py"}) {
        const auto output_with = [&](const std::string& ending, const std::string& arguments) {
            shell.folder.write("group/my.py", read_file(source_path(path)) + ending);
            return shell.run("distancing judge " + arguments + " | grep -v µs").out;
        };
        const std::string call = "solution([['OOOOO'] * 5] * 5)\n";
        for (const char* arguments : {"group/my.py --fix", "group --lang ko",
                                      "group/my.py --on \"$KIT/solution/example.txt\""}) {
            EXPECT_EQ(output_with(call, arguments), output_with("", arguments));
        }
        EXPECT_HAS(output_with(call, "group/my.py --json"), R"("without_test_code": {)");
    }
}

TEST(TestCode, py_fix_removes_it_where_no_edit_helps_and_the_rest_is_accepted) {
    if (find_program("python3").empty()) GTEST_SKIP() << "python3 is not installed";
    const Result result =
        Shell().run("distancing judge \"$KIT/kit/tests/submissions/WA/default_argument.py\" --fix");
    EXPECT_HAS(result.out, "Without its test code (line 33): AC");
    EXPECT_HAS(result.out, "   33 - print(solution(");
    EXPECT_FALSE(has(result.out, "No small edit"));
}

TEST(TestCode, py_slow_test_does_not_shorten_the_search) {
    if (find_program("python3").empty()) GTEST_SKIP() << "python3 is not installed";
    const Result result =
        Shell().run("distancing judge \"$KIT/kit/tests/submissions/AC/own_random_test.py\"");
    EXPECT_HAS(result.out, "own_random_test.py: AC, no fault in 50,000 rooms\n");
}

}  // namespace
}  // namespace kit
