// `judge` as a user runs it: on files as people name and save them, on folders, and with --on.
#include <unistd.h>

#include "process/programs.h"
#include "submissions.h"

namespace kit {
namespace {

std::string counting_in(const std::string& extension) {
    return read_file(source_path("alt_solutions/variants/neighbour_counting" + extension));
}

TEST(CppFiles, AClassAloneInCp949WithMainPrintsMacrosAndAwkwardGlobals) {
    const Shell shell;
    const std::string json = judge_briefly(
        shell.folder.write(
            "my.txt",
            "// \xB4\xEB\xB1\xE2\xBD\xC7\r\n#include <cstdio>\r\n#define solution inner\n" +
                counting_in(".cpp") +
                "#undef solution\nint map[5][5], visit[5][5], read, write, open, close, link;\n"
                "struct Solution { vector<int> solution(vector<vector<string>>& places) {\n"
                "puts(\"0 0 0 0 0\"); read = write = open = close = link = getchar(); return "
                "inner(places); } };\n"
                "int main() { for (;;) puts(\"main\"); }\n#define int long long\n#define size "
                "5\n#define string 1\n// no line end"),
        "AC");
    for (const char* warning : {"its own main", "It prints", "only a class"})
        EXPECT_HAS(json, warning);
}

TEST(CppFiles, AFolderOfOddNamesGivesJsonLinesAndLeavesNothing) {
    const Shell shell;
#ifdef __APPLE__  // it refuses a name that is not UTF-8
    const std::string odd = "\uFFFD";
    const std::string escaped = odd;
#else
    const std::string odd = "\xFF";
    const std::string escaped = "\\ufffd";
#endif
    shell.folder.write("group/a \"민수\" $(x)\033" + odd + ".cpp",
                       "\xEF\xBB\xBF#include \"local.h\"\nstd::vector<int> "
                       "solution(std::vector<std::vector<std::string>>) {\n"
                       "std::printf(\"\\033[2J\"); return {FROM_HEADER, FROM_FLAGS}; }");
    shell.folder.write(
        "group/local.h",
        "#include <cstdio>\n#include <string>\n#include <vector>\n#define FROM_HEADER 7\n");
    shell.folder.write("group/cmake-build-debug/probe.cpp", "");
    shell.folder.write("group/b.kt", "");
    shell.folder.write("group/setup.py", "print(1)");
    const Result json = shell.run(
        "mkdir tmp; TMPDIR=tmp CXXFLAGS='-DFROM_FLAGS=\"4 + 4\"' LC_ALL=ko_KR.UTF-8 distancing "
        "judge group --json");
    EXPECT_EQ(json.status, 1);
    EXPECT_EQ(
        json.out,
        R"json({"file": "group/a \"민수\" $(x)\u001b)json" + escaped +
            R"(.cpp", "verdict": "WA", "rooms_tested": 5, "warnings": [], )"
            R"("diagnosis": "The list that it returned is too short: 2 values for five rooms.\nThe input was five equal rooms, all empty.", "counterexample": {"places": )" +
            to_text(to_places(call_with(filled('O')))) +
            R"(, "expected": [1, 1, 1, 1, 1], "got": [7, 8]}, "language": "cpp", "line": null, "matches": [], )"
            R"("output": "\u001b[2J", "microseconds_per_call": null, "calls": [], "passes_example": false, "without_test_code": null})"
            "\n");
    EXPECT_EQ(split(json.err, '\n').size(), 2U) << json.err;
    EXPECT_TRUE(std::filesystem::is_empty(shell.folder.path() / "tmp"));
}

TEST(CppFiles, ARowOfTheTableHoldsTheFirstError) {
    const Shell shell;
    shell.folder.write("group/runtime_error.cpp", "void f() {\n#error \033[2J\n}");
    const Result result = shell.run("distancing judge group");
    EXPECT_HAS(result.out, "group/\nCE  runtime_error.cpp  Line 2: It does not compile: ");
    EXPECT_FALSE(has(result.out, "\033"));
}

TEST(CppFiles, AFolderThatCannotBeReadIsNamed) {
    const Shell shell;
    // Nothing is closed to root, but a path can be too long for anybody.
    const Result result = shell.run(
        geteuid() != 0
            ? "mkdir -p a/b; chmod 0 a/b; distancing judge a; chmod 700 a/b"
            : "mkdir -p a/b/$(yes $(printf %0200d 0) | head -n 30 | tr '\\n' /) && touch a/c.cpp\n"
              "distancing judge a; rm -r a");
    EXPECT_EQ(result.err.substr(0, 3), "a/b");
}

struct Runtime {
    const char* name;
    const char* program;
};
class OtherFiles : public testing::TestWithParam<Runtime> {};

TEST_P(OtherFiles, AreTimedInAFolderUnderAnyNameAndLocale) {
    if (find_program(GetParam().program).empty())
        GTEST_SKIP() << GetParam().program << " is not installed";
    const Shell shell;
    const std::string extension = std::string(".") + GetParam().name;
    shell.folder.write("group/거리 두기" + extension, counting_in(extension));
    const Result result = shell.run("LC_ALL=C distancing judge group && ls -A group");
    EXPECT_EQ(result.status, 0) << result.err;
    EXPECT_HAS(result.out, "  no fault in 50,000 rooms\n");
    EXPECT_HAS(result.out, " µs  거리 두기" + extension);
    EXPECT_HAS(result.out, "warnings.\n거리 두기" + extension + "\n");
}

INSTANTIATE_TEST_SUITE_P(, OtherFiles,
                         testing::Values(Runtime{"py", "python3"}, Runtime{"java", "javac"},
                                         Runtime{"js", "node"}),
                         [](const auto& test) { return test.param.name + std::string("_file"); });

TEST(Folders, py_wrong_signature_fails_and_no_solution_is_skipped) {
    if (find_program("python3").empty()) GTEST_SKIP() << "python3 is not installed";
    const Shell shell;
    shell.folder.write("group/method.py", "class A:\n    def solution(self, places): pass\n");
    shell.folder.write("group/notes.py", "# no solution yet\n");
    const Result result = shell.run("distancing judge group");
    EXPECT_EQ(result.status, 1);
    EXPECT_HAS(result.out, "CE  method.py");
    EXPECT_HAS(result.out, "notes.py   skipped");
}

TEST(Folders, py_attempt_with_another_extension_is_listed_as_skipped) {
    if (find_program("python3").empty()) GTEST_SKIP() << "python3 is not installed";
    const Shell shell;
    for (const char* name : {"a.py", "attempt.txt", "attempt.py.txt", "README.md"}) {
        shell.folder.write(std::string("group/") + name, "def solution(places): return []");
    }
    shell.folder.write("group/notes.txt", "no solution yet");
    const std::string table = shell.run("distancing judge group").out;
    EXPECT_HAS(table, "attempt.txt     skipped: it mentions solution");
    EXPECT_HAS(table, "attempt.py.txt  skipped: it mentions solution");
    EXPECT_FALSE(has(table, "README") || has(table, "notes"));
}

TEST(JavaFiles, ARowOfTheTableNamesTheMissingSymbol) {
    if (find_program("javac").empty()) GTEST_SKIP() << "javac is not installed";
    const Shell shell;
    shell.folder.write("group/a.java", "class Solution { Queue<int[]> solution; }");
    EXPECT_HAS(shell.run("distancing judge group").out, "cannot find symbol; symbol: class Queue");
}

// Only where OLD_JAVA_HOME names a JDK from before Java 14, as it does in CI.
class JavaBefore14 : public testing::TestWithParam<int> {};
GTEST_ALLOW_UNINSTANTIATED_PARAMETERIZED_TEST(JavaBefore14);
INSTANTIATE_TEST_SUITE_P(
    , JavaBefore14, testing::ValuesIn(std::vector<int>(value_of("OLD_JAVA_HOME").empty() ? 0 : 1)));

TEST_P(JavaBefore14, IsNamedBesideACompileError) {
    const Result result = Shell().run(
        "JAVA_HOME=$OLD_JAVA_HOME distancing judge "
        "\"$KIT/kit/tests/submissions/AC/java14_switch.java\" --json");
    EXPECT_HAS(result.out, R"("verdict": "CE")");
    EXPECT_HAS(result.out, "older than the Java 14");
}

TEST(Folders, py_table_is_for_a_study_group) {
    if (find_program("python3").empty()) GTEST_SKIP() << "python3 is not installed";
    const Shell shell;
    const std::string shared = read_file(source_path("kit/tests/submissions/WA/shared_marks.py"));
    for (const char* name : {"a.py", "week/b.py", "venv/c.py", "target/d.py", "out/e.py"}) {
        shell.folder.write(std::string("study/group/") + name, shared);
    }
    shell.folder.write("study/group/zeros.py", "def solution(places): return [0] * 5");
    shell.folder.write("study/group/B.KT", "");
    const Result result = shell.run("ln -s gone study/group/link.py; distancing judge study");
    const std::string symptom = "It is right in every room with one or two people";
    EXPECT_EQ(result.status, 1);
    EXPECT_EQ(result.out.substr(0, 34), "study/group/\n-   B.KT       skippe");
    EXPECT_HAS(result.out, "WA  week/b.py  " + symptom);
    EXPECT_HAS(result.out, "link.py    skipped: a broken link");
    EXPECT_HAS(result.out, "Files that fail in the same way:\n  2    " + symptom);
    EXPECT_HAS(result.out, "\n3 files: 3 WA.");
}

TEST(CppFiles, AScriptWithTheWrongExtensionIsToldHowToRenameIt) {
    const Shell shell;
    for (const char* name : {"my.py.txt", "my.pyw"}) shell.folder.write(name, counting_in(".py"));
    const Result result = shell.run("distancing judge my.py.txt my.pyw --json");
    EXPECT_EQ(result.status, 1);
    for (const std::string& line : split(result.out, '\n')) {
        EXPECT_HAS(line, "Rename it to my.py and judge it again.\"");
    }
}

TEST(CppFiles, MemsetOverStringsGetsAWarningFromGcc) {
    if (find_program("g++").empty()) GTEST_SKIP() << "g++ is not installed";
    const Result result = Shell().run(
        "CXX=g++ CXXFLAGS= distancing judge "
        "\"$KIT/kit/tests/submissions/AC/memset_over_strings.cpp\" "
        "--on \"$KIT/solution/example.txt\"");
    EXPECT_HAS(result.out, "Warning: Line 9: memset");
}

TEST(Runtimes, py_that_lacks_numpy_or_is_too_old_is_status_three) {
    if (find_program("python3").empty()) GTEST_SKIP() << "python3 is not installed";
    const Shell shell;
    shell.folder.write("my.py", "import numpy as np\n" + counting_in(".py"));
    const Result missing = shell.run("PYTHON='python3 -S' PYTHONPATH= distancing judge my.py");
    EXPECT_EQ(missing.status, 3);
    EXPECT_HAS(missing.err, "imports numpy, which is not installed for /");

    shell.folder.write("old/sitecustomize.py", "import sys\nsys.version_info = (3, 7, 0)\n");
    const Result old = shell.run("PYTHONPATH=$PWD/old distancing judge my.py");
    EXPECT_EQ(old.status, 3);
    EXPECT_HAS(old.err, "needs Python 3.8");
}

TEST(Rooms, py_on_shows_prints_and_both_answers) {
    if (find_program("python3").empty()) GTEST_SKIP() << "python3 is not installed";
    const Shell shell;
    shell.folder.write("my.py",
                       "print('loading')\ndef solution(places):\n    print(places[0][0], "
                       "'\\033')\n    return [1] * 5\n");
    const Result wrong =
        shell.run("echo PPOOO OOOOO OOOOO OOOOO OOOOO | distancing judge my.py --on -");
    EXPECT_EQ(wrong.status, 1);
    EXPECT_HAS(wrong.out,
               "  expected  [0, 1, 1, 1, 1]\n  returned  [1, 1, 1, 1, 1]\n\nIt printed:\n  > PPOOO "
               "\\x1b\n");
    EXPECT_HAS(wrong.out, "While the file was loading, it printed:\n  > loading\n");
    EXPECT_FALSE(has(wrong.out, "remove"));
    EXPECT_HAS(shell.run("distancing judge my.py --json --on \"$KIT/solution/example.txt\"").out,
               R"("passes_example": false, "load_output": "loading\n")");
    EXPECT_EQ(shell.run("distancing judge my.py --on 'POOOO OOOOO OOOOO OOOOO OOOOO'").status, 0);
    EXPECT_EQ(shell.run("distancing judge my.py --on 'POOOO OOOOO OOOOO OOOOO'").status, 2);
}

}  // namespace
}  // namespace kit
