// A compiler's output as findings, and the scan that spares a wrong C++ file one compile.
#include "languages/cpp/compile_errors.h"

#include <gtest/gtest.h>

#include "edits/uninitialized.h"
#include "report/words.h"

namespace kit {
namespace {

std::string describe_errors(const std::string& output) {
    return join(parse_compile_errors(output), "\n", [](const Fact& fact) { return Words()(fact); });
}

TEST(CompileErrors, NeedASourceLocation) {
    EXPECT_EQ(describe_errors("/t/submission.cpp: In function 'runtime_error f()':\n"
                              "/t/submission.cpp:7:2: error: no x\n"
                              "    7 | puts(\"a.cpp:1:1: error: quoted\");\n"),
              "Line 7: It does not compile: no x");
    EXPECT_EQ(describe_errors("g++: fatal error: Killed signal terminated program cc1plus\n"), "");
}

TEST(CompileErrors, InAHeaderBelongToTheLineThatGccNamesBefore) {
    EXPECT_EQ(describe_errors("In file included from /usr/set:1,\n"
                              "                 from /t/submission.cpp:1:\n"
                              "/usr/less.h: In instantiation of 'less':\n"
                              "/usr/tree.h:9:3:   required from 'insert'\n"
                              "/t/submission.cpp:6:16:   required from here\n"
                              "/usr/less.h:4:2: error: first\n"
                              "/usr/less.h:5:2: error: consequence\n"
                              "/usr/heap.h: In instantiation of 'push':\n"
                              "/t/submission.cpp:9:1:   required from here\n"
                              "/usr/heap.h:4:2: error: second\n"),
              "Line 6: It does not compile: first\nLine 9: It does not compile: second");
}

TEST(CompileErrors, InAHeaderBelongToTheLineThatClangNamesAfterOrToNone) {
    const std::string error =
        "In file included from /t/submission.cpp:1:\n"
        "/usr/less.h:4:2: error: first\n"
        "/usr/tree.h:9:3: note: in instantiation of 'less' requested here\n";
    EXPECT_EQ(describe_errors(error), "It does not compile: first");
    EXPECT_EQ(describe_errors(error + "/t/submission.cpp:6:1: note: in 'insert' requested here\n"
                                      "/usr/less.h:5:2: error: consequence\n"),
              "Line 6: It does not compile: first");
}

TEST(CompileErrors, AreAtMostThreeAndNameEachConflictOnce) {
    std::string output;
    for (const char* line : {"5", "6"}) {
        output += std::string("/t/submission.cpp:") + line +
                  ":1: error: reference to ‘size’ is ambiguous\n"
                  "/usr/access.h:2:1: note: candidates are: ‘auto std::size(const T&)’\n"
                  "/t/submission.cpp:3:5: note:                 ‘int size’\n";
    }
    for (const char* line : {"7", "7", "8", "9"}) {
        output += std::string("/t/submission.cpp:") + line + ":1: error: other\n";
    }
    EXPECT_EQ(describe_errors(output),
              "Line 5: It does not compile: reference to ‘size’ is ambiguous\n"
              "Line 3: `size` conflicts with `std::size`, so rename it.\n"
              "Line 7: It does not compile: other\nLine 8: It does not compile: other");
}

std::string list_uninitialized(const std::string& source) {
    const edits::Outline code(source, Syntax::kCpp);
    return join(edits::find_uninitialized_variables(code), " ",
                [](const edits::Token& name) { return std::string(name.text); });
}

TEST(UninitializedVariables, AreLocalsWithNoInitializerAndMembersThatAConstructorLeavesOut) {
    EXPECT_EQ(list_uninitialized("int global; void f() { int a = 0, b, c[5][5]; Node* d; "
                                 "array<int, 5> e; for (int i; i < 5; i++) { bool g; } }"),
              "b c d e i g");
    EXPECT_EQ(list_uninitialized("struct Node { int x, y; Node(int a) : x(a) {} };"), "y");
    EXPECT_EQ(list_uninitialized("struct Node { int x, y; }; int f(int n) { vector<int> a, b; "
                                 "std::queue<pair<int, int>> q; static int s; int c[5] = {}, d{}; "
                                 "for (auto& e : a) { cin >> n; n++; continue; } return n; }"),
              "");
}

TEST(UninitializedVariables, OfTypeBoolAreSetToTrue) {
    const edits::Outline code("bool g; void f() { bool a, b = false, c[5], d; int e; }",
                              Syntax::kCpp);
    EXPECT_EQ(edits::initialize_bools_to_true(code),
              "bool g; void f() { bool a = true, b = false, c[5], d = true; int e; }");
}

}  // namespace
}  // namespace kit
