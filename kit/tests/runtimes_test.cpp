// Reports that depend on the compiler, its flags or a runtime's version. CI runs these tests with
// an older and a newer Python and JDK.
#include "process/programs.h"
#include "submissions.h"

namespace kit {
namespace {

std::string run_judge(const std::string& fixture, const std::string& flags = "") {
    return Shell().run("distancing judge \"$KIT/kit/tests/" + fixture + "\" " + flags).out;
}

bool is_python_at_least(const std::string& version) {
    const std::string test = "import sys; sys.exit(sys.version_info < (" + version + "))";
    return Shell().run("${PYTHON:-python3} -c '" + test + "'").status == 0;
}

std::string judge_as_table(const std::string& fixture) {
    return Shell()
        .run("mkdir group; cp \"$KIT/kit/tests/" + fixture +
             "\" group; distancing judge group | tr -s ' \\n' ' '")
        .out;
}

TEST(CppFiles, AStringIndexOutOfRangeIsUndefinedBehaviourWithoutOptimizationToo) {
    const Result result = Shell().run(
        "CXXFLAGS=-O0 distancing judge --json --on \"$KIT/solution/example.txt\" "
        "\"$KIT/kit/tests/runtime_submissions/string_index.cpp\"");
    EXPECT_HAS(result.out, R"("verdict": "UB")");
}

TEST(CppFiles, ATableGivesTheLineThatGccNamesForAnErrorInAHeader) {
    if (find_program("g++").empty()) GTEST_SKIP() << "g++ is not installed";
    const Result result = Shell().run(
        "cp \"$KIT/kit/tests/submissions/CE/emplace_three_values.cpp\" a.cpp; "
        "CXX=g++ CXXFLAGS= distancing judge .");
    EXPECT_HAS(result.out, "CE  a.cpp  Line 7: It does not compile: no matching function");
}

TEST(CppFiles, AnExplicitObjectParameterNeedsCpp23ThoughGccAcceptsIt) {
    const Shell shell;
    shell.folder.write("my.cpp",
                       read_file(source_path("alt_solutions/variants/neighbour_counting.cpp")) +
                           "auto identity = [](this auto self, int n) { return n; };\n");
    const std::string report = shell.run("distancing judge my.cpp").out;
    EXPECT_HAS(report, "It needs C++23");
    EXPECT_FALSE(has(report, "no fault"));
}

TEST(Runtimes, py_generic_function_has_its_annotations_evaluated) {
    if (find_program("python3").empty()) GTEST_SKIP() << "python3 is not installed";
    const Shell shell;
    shell.folder.write("my.py",
                       "def first[T](items: List[T]) -> T: pass\ndef solution(places): pass\n");
    EXPECT_HAS(shell.run("distancing judge my.py --json").out,
               is_python_at_least("3, 12") ? "from typing import List" : "SyntaxError");
}

TEST(Runtimes, js_newer_built_in_counts_unless_the_file_tests_for_it) {
    if (find_program("node").empty()) GTEST_SKIP() << "node is not installed";
    const auto is_refused = [](const std::string& code) {
        const Shell shell;
        shell.folder.write("my.js", code + "\nfunction solution(places) {}");
        return has(shell.run("distancing judge my.js --json").out, "not in Node 24");
    };
    EXPECT_TRUE(is_refused("const concat = Iterator.concat([1]);"));
    EXPECT_TRUE(is_refused("const { concat } = Iterator;"));
    EXPECT_FALSE(is_refused("[1].concat([2]); new Map().get('getOrInsert');"));
    EXPECT_FALSE(is_refused("if (Iterator.concat) Iterator.concat([1]);"));
    EXPECT_FALSE(is_refused("if (typeof Temporal !== 'undefined') Temporal.Now;"));
}

TEST(Runtimes, py_t_string_is_test_code_or_a_syntax_error_that_names_the_version) {
    if (find_program("python3").empty()) GTEST_SKIP() << "python3 is not installed";
    const std::string json = run_judge("runtime_submissions/t_string_call.py", "--json --fix");
    if (is_python_at_least("3, 14")) {
        EXPECT_HAS(json, R"("removed_lines": [18], "verdict": "WA")");
        EXPECT_HAS(json, R"("fix": {"lines": [11)");
    } else {
        EXPECT_HAS(json, "invalid syntax (Python 3.");
    }
}

TEST(Runtimes, py_hint_to_import_is_given_unless_the_name_is_a_variable) {
    if (find_program("python3").empty()) GTEST_SKIP() << "python3 is not installed";
    const std::string json = run_judge("runtime_submissions/module_not_imported.py", "--json");
    EXPECT_EQ(has(json, "Did you forget to import 'string'?"), is_python_at_least("3, 12")) << json;

    const Shell shell;
    shell.folder.write("my.py",
                       "def f():\n    queue = []\ndef solution(places):\n    queue.pop()\n");
    const std::string out_of_scope = shell.run("distancing judge my.py --json").out;
    EXPECT_HAS(out_of_scope, "NameError");
    EXPECT_FALSE(has(out_of_scope, "import"));
}

TEST(Runtimes, js_table_says_what_prevents_submission) {
    if (find_program("node").empty()) GTEST_SKIP() << "node is not installed";
    const std::string table = judge_as_table("submissions/AC/node26_only.js");
    EXPECT_HAS(table, "cannot be submitted as it is");
    EXPECT_HAS(table, "`Map.prototype.getOrInsert`, which is not in Node 24");
    EXPECT_HAS(judge_as_table("submissions/CE/es_module.mjs"), "Remove the export");
}

TEST(JavaRuntime, ATableSaysThatARecordCannotBeSubmitted) {
    if (find_program("javac").empty()) GTEST_SKIP() << "javac is not installed";
    const std::string table = judge_as_table("submissions/AC/record.java");
    EXPECT_HAS(table, "cannot be submitted as it is");
    EXPECT_HAS(table, "not as Java 14, which Programmers is reported to run: records");
}

TEST(JavaRuntime, ACompactSourceFileDeclaresNoClass) {
    if (find_program("javac").empty()) GTEST_SKIP() << "javac is not installed";
    const std::string json = run_judge("runtime_submissions/compact_source.java", "--json");
    EXPECT_HAS(json, "It declares no class around its methods, so it cannot be submitted as it is");
    EXPECT_FALSE(has(json, "Submission"));

    const Result check = Shell().run(
        "cp \"$KIT/kit/tests/runtime_submissions/compact_source.java\" Solution.java; "
        "java \"$KIT/alt_solutions/stress/Check.java\"");
    EXPECT_EQ(check.status, 2);
    EXPECT_HAS(check.out, "declares no class Solution, so it cannot be submitted as it is");
}

}  // namespace
}  // namespace kit
