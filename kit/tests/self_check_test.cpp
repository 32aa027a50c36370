// alt_solutions/stress/: the self-checks, built and run as their users would.
#include <algorithm>

#include "process/programs.h"
#include "submissions.h"
#include "support/oracle.h"

namespace kit {
namespace {

std::string text_of_file(const std::string& path) {
    return read_file(source_path("alt_solutions/" + path));
}

std::string replaced(std::string text, const std::string& from, const std::string& to) {
    return text.replace(text.find(from), from.size(), to);
}

std::string line_after(const std::string& output, const std::string& label) {
    const std::size_t begin = output.find(label) + label.size();
    return output.substr(begin, output.find('\n', begin) - begin);
}

// The first line tells of a hang. The rest is the report, which goes to both streams.
void expect_report_on_both_streams(const Result& result) {
    const std::size_t report = result.out.find('\n') + 1;
    EXPECT_HAS(result.out.substr(0, report), "Self-check: ");
    EXPECT_EQ(result.out.substr(report), result.err);
    EXPECT_HAS(result.err, "before you submit");
    EXPECT_FALSE(has(result.err, "Self-check: ") || has(result.err, "noise")) << result.err;
}

// The grid must be the room, with brackets round two people who break the rule by themselves.
void expect_drawn(const std::string& output, const Places& places, std::size_t index) {
    const std::size_t caption = output.find("places[" + std::to_string(index) + "]");
    ASSERT_NE(caption, std::string::npos) << output;
    const auto lines = split(output.substr(caption), '\n');
    const bool keeps_rule = right_answer(places)[index] == 1;
    EXPECT_HAS(lines.at(0), keeps_rule ? "keeps the rule" : "breaks the rule");

    Room only_the_pair = places[index];
    int brackets = 0;
    for (std::size_t row = 0; row < 5; ++row) {
        for (std::size_t column = 0; column < 5; ++column) {
            const std::string cell = lines.at(1 + row).substr(3 * column, 3);
            EXPECT_EQ(cell.at(1), places[index][row][column]) << output;
            if (cell == "[P]") ++brackets;
            if (cell == " P ") only_the_pair[row][column] = 'O';
        }
    }
    EXPECT_EQ(brackets, keeps_rule ? 0 : 2) << output;
    EXPECT_EQ(right_answer(Places{only_the_pair})[0] == 1, keeps_rule) << output;
}

// Returns the rooms of the literal, whose expected answer must be the oracle's.
Places expect_wrong(const Result& result) {
    EXPECT_EQ(result.status, 1) << result.out << result.err;
    expect_report_on_both_streams(result);
    Places places = rooms_in(line_after(result.out, "places    "));
    EXPECT_EQ(line_after(result.out, "places    "), to_text(places));
    EXPECT_EQ(places.size(), 5U);
    EXPECT_EQ(line_after(result.out, "expected  "), to_text(right_answer(places)));
    EXPECT_NE(line_after(result.out, "returned  "), to_text(right_answer(places)));
    for (std::size_t index = 0; index < places.size(); ++index) {
        if (places[index] != Room(5, "OOOOO")) expect_drawn(result.out, places, index);
    }
    return places;
}

void expect_no_literal(const Result& result, int status, const std::string& sentence) {
    EXPECT_EQ(result.status, status) << result.out << result.err;
    expect_report_on_both_streams(result);
    EXPECT_HAS(result.out, sentence);
    EXPECT_FALSE(has(result.out, "[["));
}

// As in a terminal, where both streams lead to one place.
void expect_one_report(const Result& merged) {
    EXPECT_HAS(merged.out, "before you submit");
    EXPECT_EQ(merged.out.find("before you submit"), merged.out.rfind("before you submit"));
}

void expect_undecided(const Result& result) {
    expect_no_literal(result, 2, "UNDECIDED");
    EXPECT_HAS(result.out, "Reset the globals");
}

void expect_right(const Result& result) {
    expect_no_literal(result, 0, "OK. No fault in 15000 rooms.");
}

TEST(SelfCheck, BothFilesAreAscii) {
    for (const char byte : text_of_file("stress/check.cpp") + text_of_file("stress/Check.java")) {
        ASSERT_EQ(byte & 0x80, 0);
    }
}

TEST(SelfCheck, CatchesEveryKnownMistakeWithAShrunkCase) {
    const Shell shell;
    for (const Mistake& mistake : mistakes()) {
        SCOPED_TRACE(mistake.name);
        const Result result =
            shell.run("SOLUTION=" + std::string(mistake.name) + " self_check_host");
        const Places places = expect_wrong(result);
        const std::vector<int> returned = mistake.solve(places);
        EXPECT_EQ(line_after(result.out, "returned  "), to_text(returned));
        for (std::size_t room = 0; room < places.size(); ++room) {
            if (returned.size() == 5 && returned[room] != right_answer(places)[room]) {
                expect_drawn(result.out, places, room);
            }
            for (const Cell cell : kCells) {
                Places simpler = places;
                at(simpler[room], cell) = 'O';
                EXPECT_TRUE(simpler == places || mistake.solve(simpler) == right_answer(simpler));
            }
        }
    }
}

TEST(SelfCheck, ReportsOnceWhereBothStreamsLeadToOnePlace) {
    expect_one_report(Shell().run("SOLUTION=shared_visited_marks self_check_host 2>&1"));
}

TEST(SelfCheck, SaysWhatOkDoesNotCoverInCpp) {
    EXPECT_HAS(Shell().run("SOLUTION=canonical self_check_host").out,
               "Not checked: an uninitialized variable, and an index out of range");
}

// With the commands of the guide, as they stand there.
Result run_below(const std::string& code,
                 const std::string& check = text_of_file("stress/check.cpp"),
                 const std::string& command = "./my") {
    const Shell shell;
    shell.folder.write("my.cpp", code + check);
    const std::string guide = text_of_file("README.md");
    const std::string build = "g++ " + line_after(guide, "```sh\ng++ ");
    EXPECT_HAS(text_of_file("README.ko.md"), build + "\n./my\n");
    return shell.run(build + " -w && " + command);
}

TEST(CppFiles, TheSelfCheckBuildsBelowAFileWithItsOwnMain) {
    expect_right(run_below(text_of_file("variants/dfs.cpp") + "int main() { solution({}); }\n"));
}

std::string fixture(const std::string& name) {
    return read_file(source_path("kit/tests/self_checks/" + name));
}

TEST(CppFiles, TheSelfCheckBuildsBelowAFileThatUsesCpp20) {
    expect_right(run_below(fixture("uses_ranges.cpp")));
}

// The judge runs the printed case as the only call of a new process, as Programmers would.
void expect_case_that_fails_alone(const Result& result, const std::string& name,
                                  const std::string& code) {
    const Places places = expect_wrong(result);
    EXPECT_NE(places, official_example());
    EXPECT_FALSE(has(result.out, "Other calls came first"));
    const Shell shell;
    shell.folder.write(name, code);
    shell.folder.write("case.txt", to_text(places));
    const std::string alone = shell.run("distancing judge " + name + " --on case.txt").out;
    EXPECT_HAS(alone, "Call 1: WA");
    EXPECT_EQ(line_after(alone, "returned  "), line_after(result.out, "returned  "));
}

TEST(CppFiles, TheSelfCheckCatchesAnIndexOutOfRange) {
    for (const char* name : {"no_lower_bound.cpp", "vector_bool.cpp"}) {
        const Result result = run_below(fixture(name));
        const std::string rooms = to_text(expect_wrong(result));
        EXPECT_EQ(std::ranges::count(rooms, 'P'), 1) << name;
        EXPECT_HAS(result.out,
                   "it crashed or exited\nA crash is most often an index out of range.");
    }
}

TEST(CppFiles, TheSelfCheckPrintsOnlyACaseThatFailsAlone) {
    const std::string never_cleared = replaced(text_of_file("variants/plain_bfs.cpp"),
                                               "array<array<bool", "static array<array<bool");
    for (const std::string& code : {fixture("global_queue.cpp"), fixture("one_row_reset.cpp"),
                                    never_cleared, fixture("never_cleared.cpp")}) {
        expect_case_that_fails_alone(run_below(code), "my.cpp", code);
    }
}

// As in a sandbox.
TEST(CppFiles, TheSelfCheckSaysThatOtherCallsCameFirstWhereItCannotFork) {
    const std::string check = replaced(text_of_file("stress/check.cpp"), "fork()", "-1");
    const Result wrong = run_below(fixture("one_row_reset.cpp"), check);
    expect_wrong(wrong);
    EXPECT_HAS(wrong.out, "\nOther calls came first. If this case passes alone, a global");
    const Result crashed = run_below(fixture("no_lower_bound.cpp"), check);
    expect_wrong(crashed);
    EXPECT_HAS(crashed.out, "it crashed");
    const Result first = run_below(fixture("never_cleared.cpp"), check);
    EXPECT_EQ(expect_wrong(first), official_example());
    EXPECT_FALSE(has(first.out, "Other calls came first"));
}

TEST(CppFiles, TheSelfCheckFillsTheMemoryOnlyOnce) {
    const std::string killed = fixture("fills_memory.cpp");
    for (const std::string& code :
         {killed, replaced(killed, "raise(SIGKILL)", "throw bad_alloc()")}) {
        const Result result =
            run_below(code, text_of_file("stress/check.cpp"), "./my; wc -l <oom.log");
        EXPECT_HAS(result.out, "returned  nothing: it ran out of memory\n");
        EXPECT_HAS(result.out, "before you submit.\n1\n");
    }
}

// `cat` ends only when no process holds the pipe any more.
TEST(CppFiles, TheSelfCheckLeavesNoProcessWhenItIsKilled) {
    const std::string hangs =
        "#include <fstream>\n#include <string>\n#include <unistd.h>\n#include <vector>\n"
        "std::vector<int> solution(std::vector<std::vector<std::string>>) {\n"
        "    std::ofstream(\"started\") << getpid();\n"
        "    for (volatile int i = 0;; i = 1);\n}\n";
    const Result result = run_below(
        hangs, text_of_file("stress/check.cpp"),
        "{ ./my & until [ -s started ]; do sleep 0.05; done; kill -9 $!; } 2>&1 | timeout 30 cat "
        "|| { kill -9 $(cat started); false; }");
    EXPECT_EQ(result.status, 0) << result.err;
    EXPECT_HAS(result.out, "Self-check: ");
}

TEST(CppFiles, TheSelfCheckPassesEveryRightFile) {
    for (const Approach& approach : approaches()) {
        expect_right(Shell().run("SOLUTION=" + std::string(approach.name) + " self_check_host"));
    }
    for (const std::string& file : files_in("alt_solutions/variants")) {
        if (has(file, ".cpp")) expect_right(run_below(read_file(file)));
    }
}

TEST(CppFiles, TheSelfCheckSurvivesHabitsAndCrashes) {
    const std::string right = text_of_file("variants/neighbour_counting.cpp");
    const auto starting_with = [&](const std::string& statements) {
        return "#include <iostream>\n" +
               replaced(right, "vector<int> answer;", statements + " vector<int> answer;");
    };
    expect_right(
        run_below(starting_with(R"(cout << "noise" << endl; cerr << "noise";)") +
                  "int map[5][5], visit[5][5], check, wait, start;\n#define X first\n#define Y "
                  "second\n#define int long long\n"));

    const std::string if_crowded = R"(if (places[2][4][4] == 'P' && places[2][0][0] == 'P') )";
    const Result thrown = run_below(starting_with(if_crowded + "places.at(5);"));
    EXPECT_EQ(expect_wrong(thrown)[2], (Room{"POOOO", "OOOOO", "OOOOO", "OOOOO", "OOOOP"}));
    EXPECT_HAS(thrown.out, "returned  an exception");
    const std::string negative_length = "{ volatile int n = -1; delete[] new int[n]; }";
    EXPECT_HAS(run_below(starting_with(if_crowded + negative_length)).out,
               "returned  an exception");
    const Result crashed = run_below(starting_with(if_crowded + "*(volatile int*)0 = 1;"));
    EXPECT_EQ(expect_wrong(crashed)[2][4][4], 'P');
    EXPECT_HAS(crashed.out, "it crashed");
    for (const char* crash : {"raise(SIGTRAP);", "raise(SIGBUS);"}) {
        EXPECT_HAS(run_below("#include <csignal>\n" + starting_with(if_crowded + crash)).out,
                   "it crashed");
    }
}

// Each of these is right on its first call, so no test case could show a fault.
TEST(CppFiles, TheSelfCheckIsUndecidedOnStateKeptBetweenCalls) {
    const std::string right = text_of_file("variants/neighbour_counting.cpp");
    const std::string helpers = right.substr(0, right.find("vector<int> solution("));
    const std::vector<std::string> bodies{
        // A counter, which makes the second call write past the end of the answer.
        R"(static int number;
           vector<int> answer(5, 1);
           for (auto& room : places) {
               if (!is_compliant(room)) answer[number] = 0;
               ++number;
           })",
        // A counter that makes the second call crash.
        R"(static int number;
           vector<int> answer;
           for (auto& room : places) {
               if (number++ == 5) __builtin_trap();
               answer.push_back(is_compliant(room));
           })",
        // An answer that grows.
        R"(static vector<int> answer;
           for (auto& room : places) answer.push_back(is_compliant(room));)",
        // An answer whose zeros stay, which repeating one call does not show.
        R"(static vector<int> answer(5, 1);
           for (int i = 0; i < 5; ++i) {
               if (!is_compliant(places[i])) answer[i] = 0;
           })"};
    const std::string start = helpers + "vector<int> solution(vector<vector<string>> places) {";
    for (const std::string& body : bodies) {
        SCOPED_TRACE(body);
        expect_undecided(run_below(start + body + "return answer; }\n"));
    }
}

TEST(CppFiles, TheSelfCheckSaysWhatToAddToAClass) {
    const std::string class_only =
        replaced(text_of_file("variants/neighbour_counting.cpp"), "int person_at(",
                 "class Solution { public: int person_at(") +
        "};\n";
    const std::string advice =
        "vector<int> solution(vector<vector<string>> places) "
        "{ return Solution().solution(places); }";
    EXPECT_HAS(run_below(class_only).err, "add this below the class: " + advice);
    expect_right(run_below(class_only + advice + "\n"));
}

// No Visual Studio is at hand, so this reads what its preprocessor would keep.
TEST(CppFiles, TheSelfCheckTurnsOffTheWarningThatVisualStudioMakesAnError) {
    const Result result = Shell().run(
        "grep -v '^#include' \"$KIT/alt_solutions/stress/check.cpp\" | "
        "c++ -E -D_WIN32 -D_MSC_VER=1930 -x c++ -");
    const std::string before_any_code = result.out.substr(0, result.out.find("namespace"));
    EXPECT_HAS(before_any_code, "#pragma warning(disable : 4996)");
}

// Each program gets a package, so that one run of javac builds them all.
std::vector<Result> run_beside(const std::vector<std::string>& solutions) {
    const Shell shell;
    for (std::size_t i = 0; i < solutions.size(); ++i) {
        const std::string name = "p" + std::to_string(i);
        shell.folder.write(name + "/Solution.java", "package " + name + ";" + solutions[i]);
        shell.folder.write(name + "/Check.java",
                           "package " + name + ";" + text_of_file("stress/Check.java"));
    }
    EXPECT_EQ(shell.run("javac --release 11 -encoding UTF-8 */*.java").err, "");
    std::vector<Result> results;
    results.reserve(solutions.size());
    for (std::size_t i = 0; i < solutions.size(); ++i)
        results.push_back(shell.run("java p" + std::to_string(i) + ".Check"));
    return results;
}

class JavaSelfCheck : public testing::Test {
protected:
    void SetUp() override {
        if (find_program("javac").empty()) GTEST_SKIP() << "javac is not installed";
    }
};

TEST_F(JavaSelfCheck, PassesEveryVariant) {
    std::vector<std::string> variants;
    for (const std::string& file : files_in("alt_solutions/variants")) {
        if (has(file, ".java")) variants.push_back(read_file(file));
    }
    ASSERT_GE(variants.size(), 5U);
    for (const Result& result : run_beside(variants)) expect_right(result);
}

TEST_F(JavaSelfCheck, CatchesKnownMistakesRewritten) {
    const std::string bfs = text_of_file("variants/plain_bfs.java");
    const std::string cases = text_of_file("variants/case_analysis.java");
    const std::vector<std::string> wrong{
        read_file(source_path("kit/tests/fixes/static_visited.java")),
        read_file(source_path("kit/tests/fixes/sign_in_table.java")),
        replaced(cases, "!= 'X' || at(", "!= 'X' && at("),
        replaced(cases, "{{-2, 0}, {0, -2}, {0, 2}, {2, 0}}", "{}"),
        replaced(cases, "isCompliant(places[i])", "isCompliant(places[i == 4 ? 3 : i])"),
        replaced(bfs, "nx < 0 || nx >= 5 || ny < 0", "nx <= 0 || nx >= 5 || ny <= 0"),
        replaced(bfs, "ny >= 5) {\n          continue", "ny >= 5) {\n          break"),
        replaced(bfs, "dist == 2", "dist == 3"),
        replaced(bfs, "visited[startX][startY] = true;",
                 "visited[startX][startY] = visited[0][0] = true;"),
        replaced(text_of_file("variants/exclude_direction.java"), "first < 4", "first < 2"),
        replaced(bfs, "ny >= 5", "ny > 5")};
    const std::vector<Result> results = run_beside(wrong);
    for (const Result& result : results) expect_wrong(result);
    EXPECT_HAS(results.back().out, "returned  an exception: java.lang.ArrayIndexOutOfBounds");
    const std::string rooms = line_after(results.back().out, "places    ");
    EXPECT_EQ(std::ranges::count(rooms, 'P'), 1);
}

TEST_F(JavaSelfCheck, GivesTheLineOfAnExceptionInTheUsersOwnCode) {
    const std::string right = text_of_file("variants/plain_bfs.java");
    const std::string before = right.substr(0, right.find("return answer;"));
    const std::string line = std::to_string(std::ranges::count(before, '\n') + 1);
    const std::string in_the_library =
        replaced(right, "return answer;", "places[0][0].charAt(5); return answer;");
    // As Java does to an exception that is thrown often.
    const std::string soon_without_a_trace = replaced(
        replaced(right, "class Solution {", "class Solution { static int calls;"), "return answer;",
        "var error = new RuntimeException(); "
        "if (calls++ > 0) error.setStackTrace(new StackTraceElement[0]); throw error;");
    for (const Result& result : run_beside({in_the_library, soon_without_a_trace})) {
        expect_wrong(result);
        EXPECT_EQ(line_after(result.out, "thrown at "), "line " + line + ", in solution");
    }
}

TEST_F(JavaSelfCheck, IsUndecidedOnStateKeptBetweenCalls) {
    const std::string right = text_of_file("variants/plain_bfs.java");
    const auto with_field = [&](const std::string& field) {
        return replaced(right, "class Solution {", "class Solution { static " + field + ";");
    };
    const std::string verdict = "answer[i] = isCompliant(places[i]) ? 1 : 0;";
    const std::vector<std::string> stateful{
        replaced(with_field("int number"), verdict,
                 "answer[i] = 1; if (!isCompliant(places[i])) answer[number] = 0; number++;"),
        replaced(with_field("int[] kept = {1, 1, 1, 1, 1}"), verdict,
                 "if (!isCompliant(places[i])) kept[i] = 0; answer[i] = kept[i];"),
        replaced(with_field("int calls"), "return answer;", "return calls++ > 3 ? null : answer;")};
    for (const Result& result : run_beside(stateful)) expect_undecided(result);
}

TEST_F(JavaSelfCheck, PrintsOnlyACaseThatFailsAlone) {
    const std::string counts_calls =
        "class Solution { static int calls; "
        "int[] solution(String[][] places) { return new int[++calls]; } }";
    const std::vector<std::string> codes{counts_calls, fixture("four_rows_reset.java")};
    const std::vector<Result> results = run_beside(codes);
    for (std::size_t i = 0; i < codes.size(); ++i) {
        expect_case_that_fails_alone(results[i], "Solution.java", codes[i]);
    }
}

TEST_F(JavaSelfCheck, WorksPastedBelowAndStartsOnce) {
    std::string code = replaced(text_of_file("variants/plain_bfs.java"), "return answer;",
                                R"(System.out.println("noise"); return answer;)");
    code.insert(code.rfind('}'), "static { Check.run(); }\n");
    const Shell shell;
    shell.folder.write("Solution.java", code + text_of_file("stress/Check.java"));
    shell.folder.write("Judge.java",
                       "class Judge { public static void main(String[] a) { new "
                       "Solution().solution(null); } }");
    expect_right(shell.run("javac -encoding UTF-8 *.java && java Judge"));
    expect_right(shell.run("java Check"));
    // An IDE runs the classes from another folder.
    expect_right(shell.run("mkdir project && cd project && java -cp .. Check"));
    expect_one_report(shell.run("java Judge 2>&1"));
}

Result run_in_folder(const std::string& name, const std::string& code, const std::string& command) {
    const Shell shell;
    shell.folder.write("Check.java", text_of_file("stress/Check.java"));
    shell.folder.write(name, code);
    return shell.run(command);
}

TEST_F(JavaSelfCheck, OneCommandRunsAFileAsItsAuthorSavedIt) {
    const std::string utf8 = text_of_file("variants/plain_bfs.java");
    const std::string ascii = utf8.substr(utf8.find("import "));
    const std::string cp949_comment = "// \xB0\xC5\xB8\xAE\xB5\xCE\xB1\xE2\n";
    expect_right(run_in_folder("Solution.java", cp949_comment + "package kakao.level2;\n" + ascii,
                               "java Check.java"));

    const std::string renamed = replaced(utf8, "class Solution", "public class Mine");
    expect_right(run_in_folder("Mine.java", "package kakao;\n" + renamed,
                               "LC_ALL=C.UTF-8 java Check.java Mine.java"));
    const std::string byte_order_mark = "\xEF\xBB\xBF";
    expect_right(run_in_folder(
        "Mine.java", byte_order_mark + replaced(utf8, "class Solution", "public class Solution"),
        "java Check.java Mine.java"));
}

TEST_F(JavaSelfCheck, SaysThatOtherCallsCameFirstWhereItCannotLoadAgain) {
    const Shell shell;
    shell.folder.write("Check.java",
                       replaced(text_of_file("stress/Check.java"), "file == null", "true"));
    shell.folder.write("Solution.java",
                       read_file(source_path("kit/tests/fixes/sign_in_table.java")));
    const Result result = shell.run("java Check.java");
    expect_wrong(result);
    EXPECT_HAS(result.out, "\nOther calls came first. If this case passes alone, a global");
}

TEST_F(JavaSelfCheck, DoesNotShrinkTheFirstCallWhereItCannotLoadAgain) {
    const Shell shell;
    shell.folder.write("Check.java",
                       replaced(text_of_file("stress/Check.java"), "file == null", "true"));
    shell.folder.write("Solution.java",
                       "class Solution { int[] solution(String[][] p) { return new int[5]; } }");
    const Result result = shell.run("java Check.java");
    EXPECT_EQ(expect_wrong(result), official_example());
    EXPECT_FALSE(has(result.out, "Other calls came first"));
}

TEST_F(JavaSelfCheck, DoesNotShrinkACallThatFillsTheMemory) {
    const Result result = run_in_folder(
        "Solution.java",
        "class Solution { int[] solution(String[][] p) { throw new OutOfMemoryError(); } }",
        "java Check.java");
    EXPECT_EQ(expect_wrong(result), official_example());
    EXPECT_HAS(result.out, "OutOfMemoryError");
}

TEST_F(JavaSelfCheck, RunsInAModuleWithTheLineThatTheGuideGives) {
    const std::string line = "requires java.compiler;";
    for (const char* guide : {"README.md", "README.ko.md"}) EXPECT_HAS(text_of_file(guide), line);
    const Shell shell;
    shell.folder.write("module-info.java", "module study { " + line + " }");
    shell.folder.write("kakao/Solution.java", "package kakao;" + fixture("four_rows_reset.java") +
                                                  text_of_file("stress/Check.java"));
    const Result result = shell.run(
        "javac -encoding UTF-8 -d out module-info.java kakao/Solution.java && "
        "java -p out -m study/kakao.Check");
    expect_wrong(result);
    EXPECT_FALSE(has(result.out, "Other calls came first"));
}

TEST_F(JavaSelfCheck, TestsTheSourceAndNotAnOldClassFile) {
    const Shell shell;
    const std::string right = text_of_file("variants/plain_bfs.java");
    shell.folder.write("Check.java", text_of_file("stress/Check.java"));
    shell.folder.write("Base.java", replaced(right, "class Solution", "class Base"));
    shell.folder.write("Solution.java", "class Solution extends Base {}");
    expect_right(shell.run("javac -encoding UTF-8 *.java && java Check"));

    const std::string wrong = replaced(right, "dist == 2", "dist == 3");
    shell.folder.write("Base.java", replaced(wrong, "class Solution", "class Base"));
    expect_wrong(shell.run("java Check.java"));
}

TEST_F(JavaSelfCheck, SaysWhyItDidNotRun) {
    const Result broken = run_in_folder("Solution.java", "class Solution {", "java Check.java");
    EXPECT_EQ(broken.status, 2);
    EXPECT_HAS(broken.err, "Solution.java:1: error");
    EXPECT_HAS(broken.out, "NOT RUN. The compiler's message is above.");

    const Result unnamed = run_in_folder("Mine.java", "class Mine {}", "java Check.java");
    EXPECT_EQ(unnamed.status, 2);
    EXPECT_HAS(unnamed.out, "java Check.java MyFile.java");
}

}  // namespace
}  // namespace kit
