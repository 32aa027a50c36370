// The edits as text: each kind, what must never be edited, the diff, and any input at all.
#include <gtest/gtest.h>

#include <algorithm>

#include "edits/diff.h"
#include "edits/step_limit.h"
#include "helpers.h"
#include "report/words.h"
#include "submissions.h"
#include "support/random.h"

namespace kit {
namespace {

constexpr std::array<Syntax, 4> kSyntaxes{Syntax::kCpp, Syntax::kPython, Syntax::kJava,
                                          Syntax::kJavaScript};

struct Example {
    Syntax syntax;
    const char* body;      // of `solution`
    const char* expected;  // a part of the edited file
};

std::string file_of(const Example& example) {
    const std::string body = example.body;
    switch (example.syntax) {
        case Syntax::kPython:
            return "def bfs(g):\n  seen.add(1)\n  return False\ndef solution(p):\n" + body + "\n";
        case Syntax::kJavaScript:
            return "function init() {}\nfunction bfs() { go() }\nfunction solution(p) {\n" + body +
                   "\n}\n";
        case Syntax::kJava:
            return "class Solution {\nint[] solution(String[][] p) {\n" + body + "\n}\n}\n";
        case Syntax::kCpp:
            break;
    }
    return "int solution(int p) {\n" + body + "\n}\n";
}

// The shapes that no file in fixes/ has, and the ways to lay a change out.
const std::vector<Example>& examples() {
    constexpr Syntax kCpp = Syntax::kCpp;
    constexpr Syntax kPython = Syntax::kPython;
    constexpr Syntax kJava = Syntax::kJava;
    constexpr Syntax kJs = Syntax::kJavaScript;
    static const std::vector<Example> all{
        {kCpp, "bool v[5][5] = {};\nfor (;;)\n  if (p == 'P')\n    go(v);",
         "{\nfor (;;)\n  if (p == 'P') {\n    bool v[5][5] = {};\n    go(v);\n  }\n}"},
        {kJava,
         "for (int i = 0; i < 5; i++) v[i] = 0;\nfor (int i : p) { if (c != 'P') continue; go(v); "
         "}",
         "continue; for (int i_ = 0; i_ < 5; i_++) v[i_] = 0; go(v);"},
        {kJava, "for (int[] row : v) Arrays.fill(row, 0);\nfor (int i : p) { go(v); }",
         "{ for (int[] row : v) Arrays.fill(row, 0); go(v); }"},
        {kCpp,
         "#define rep(i, n) for (int i = 0; i < (n); ++i)\n"
         "rep(k, 5) v[k] = 0;\nrep(i, 5) if (p == 'P') go(v);",
         "\nrep(i, 5) if (p == 'P') { rep(k, 5) v[k] = 0; go(v); }"},
        {kPython, "  seen = set()\n  bfs(p)", "def bfs(g):\n  seen = set()\n  seen.add(1)"},
        {kPython, "  v = [0]\n  for a in p: go(v)",
         "(p):\n  for a in p:\n      v = [0]\n      go(v)"},
        {kPython, "  ok, v = 1, [0]\n  for a in p:\n    go(v)",
         "for a in p:\n    v = [0]\n    go(v)"},
        {kPython, "  v = [0]\n  while p:\n    go(p.pop(), v)", "  while p:\n    v = [0]\n    go("},
        {kJs, "let ok = 1, v = [0];\nfor (a of p) {\n  go(v);\n}", "{\n  v = [0];\n  go(v);"},
        {kJs, "init()\nif (p === 'P') {\n\tbfs()\n}", "{\n\tinit()\n\tbfs()\n}"},
        {kJs, "init()\nconst go = () => {\n  p++\n}", "{\n  init()\n  p++"},
        {kJs, "init()\nwhile (p.length) {\n  bfs()\n}", "{\n  init()\n  bfs()"},
        {kJs,
         "const v = [];\nfor (a of p) v.push(Array(5).fill(0));\nif (p === 'P') {\n  go(v);\n}",
         "{\n  const v = [];\n  for (a of p) v.push(Array(5).fill(0));\n  go(v);"},
        {kCpp, "bool bad;", "bool bad = false;"},
        {kCpp, "bool v[5][5] = {1};", "bool v[5][5] = {};"},
        {kPython, "  a = [0] * 5\n  a.append(1)", "a = []\n"},
        {kJs, "v = Array(5).fill(Array(5).fill(0))", "Array(5).fill().map(() => Array(5).fill(0))"},
        {kJava, "int[] d = {0, 0, 1, 1};", "{0, 0, 1, -1}"},
        {kPython, "  return p == 'O'", "p != 'X'"},
        {kPython, "  for i in range(1, 5): go()", "range(0, 5)"},
        {kPython, "  for j in range(i, 5): go()", "range(i + 1, 5)"},
        {kPython, "  for i in range(5): go(p[i + 1])", "range(4)"},
        {kCpp, "for (int i = 0; i < 5; i++) for (int j = 0; j < 5; i++) go();", "j < 5; j++"},
        {kCpp, "return x > 0 && y > 0;", "x >= 0 && y >= 0"},
        {kCpp, "if (p && a != 'X' || b != 'X') go();", "p && (a != 'X' || b != 'X')"},
        {kJs, "if (p && a === 'O' && b === 'O') go()\nif (c !== 'X' && d !== 'X' && p) go()",
         "(p && (a === 'O' || b === 'O')) go()\nif ((c !== 'X' || d !== 'X') && p)"},
        {kJs, "return p === \"0\"", "p === \"O\""},
        {kCpp, "if (p = 2) go();", "if (p == 2)"},
        {kCpp, "for (;;) if (p) return 1;\nreturn 1;", "if (p) continue;"},
        {kCpp, "for (;;) { return solution(p); }\nreturn false;",
         "{ if (!solution(p)) return false; }"},
        {kCpp, "for (;;) { return !solution(p); }\nreturn true;",
         "{ if (solution(p)) return false; }"},
        {kCpp, "for (;;) { return !solution(p); }\nreturn 1;", "{ if (solution(p)) return 0; }"},
        {kPython, "  for a in p:\n    if a: ok = 0\n    else: ok = 1\n  go()", "ok = 0\n  go()"},
        {kCpp, "if (v[p]) return 0;\nv[p] = 1;\nif (p > 2) return 0;",
         "if (p > 2) return 0;\nv[p] = 1;\n}"},
        {kCpp, "for (;;) {\n  go();\n  return 1;\n}", "  go();\n}\nreturn 1;\n}"},
        {kPython, "  for i in p:\n    for i in d: go(i)", "    for i2 in d: go(i2)"},
        {kJava, "return p[b][a] + p[a].charAt(b + 1);", "p[b + 1].charAt(a)"},
        {kJava, "return p[0] == \"P\" && p[1] != \"X\";",
         "p[0].equals(\"P\") && !p[1].equals(\"X\")"},
        {kCpp, "if (v[x] || x < 0 || x > 4) go();", "(x < 0 || x > 4 || v[x])"}};
    return all;
}

std::vector<std::string> edited_copies(const std::string& source, Syntax syntax) {
    std::vector<std::string> copies;
    for (const Edit& edit : candidate_edits(source, syntax))
        copies.push_back(with_replacements(source, edit.replacements()));
    return copies;
}

TEST(Edits, EachShapeGetsItsChange) {
    for (const Example& example : examples()) {
        EXPECT_HAS(join(edited_copies(file_of(example), example.syntax), ""), example.expected);
    }
}

TEST(Edits, ASentenceSaysWhatChangedAndWhere) {
    const auto first_sentence = [](const std::string& body) {
        const Edit edit = candidate_edits("def solution(p):\n" + body, Syntax::kPython).at(0);
        return Words()(edit.changes.at(0).what);
    };
    EXPECT_EQ(first_sentence("  go()\n  return p[0] and steps == 1\n"),
              "On line 3, `steps == 1` is now `steps == 2`.");
    EXPECT_EQ(first_sentence("  v = [0]\n  for a in p:\n    go(v)\n"),
              "`v = [0]` moves from line 2 to before the statement on line 4.");
}

TEST(Edits, TouchNothingThatSolutionCannotReach) {
    struct File {
        Syntax syntax;
        std::string before, editable, after;
    };
    const std::vector<File> files{
        {Syntax::kPython,
         "import os\nlog = open('a.txt', 'w')\ndef save(a):\n    os.remove(a < 1)\n",
         "dx = [1, 2]\ndef solution(p):\n    save = p[0] < 1\n    return [save, dx, log, 'keep', "
         "'POP']\n",
         "def main():\n    save(n < 1)\nif __name__ == '__main__':\n    dx = [n < 3]\n    "
         "main()\nprint(solution([n < 1]))\n"},
        {Syntax::kJavaScript, "const fs = require('fs');\nconst save = () => fs.rm(n < 1);\n",
         "const solution = (p) => [p < 1, fs.save, 'keep', 'POP'];\n",
         "if (require.main === module) save(1);\nsolution(n < 2);\n"},
        {Syntax::kJava, "import java.util.*;\nclass Solution {\n",
         "int solution(int p) { return p < 1 ? \"keep\" : \"POP\"; }\n",
         "public static void main(String[] a) { int p = n < 1; }\nvoid unused() { go(n < 2); "
         "}\n}\n"},
        {Syntax::kCpp, "#include <vector>\n#define N n < 1\n",
         "int solution(int p) { return p < 1 ? \"keep\" : \"POP\"; }\n",
         "int main() { return solution(n < 1); }\n"}};
    for (const File& file : files) {
        const std::vector<std::string> copies =
            edited_copies(file.before + file.editable + file.after, file.syntax);
        EXPECT_GT(copies.size(), 1U);
        for (const std::string& copy : copies) {
            ASSERT_EQ(copy.substr(0, file.before.size()), file.before);
            ASSERT_EQ(copy.substr(copy.size() - file.after.size()), file.after);
            ASSERT_EQ(has(copy, "keep"), has(copy, "POP")) << copy;
        }
    }
}

// Each of these edits has made a file pass with its bug still there.
TEST(Edits, NoneIsOutsideTheShapesOfRealSlips) {
    const std::vector<std::pair<std::string, std::vector<std::string>>> cases{
        {"for i in range(len(p) - 1): go()", {"len(p) + 1"}},
        {"if c - 1 > 0: go(p[r][c - 1], p[r][c + 1])", {"c + 1 > 0"}},
        {"if r == y or c == x: return p[r][c]", {"y and c"}},
        {"if r != 0 and c != 4 or r != y and r != x: go()", {"0 or c", "y or r != x"}},
        {"for k in range(4): go(dx[k])", {"range(3)"}},
        {"for k in range(2): go(dx[k])", {"range(3)"}},
        {"for k in p:\n    if v[k * 5]: continue\n    v[k * 5] = True", {"&=", "|=", "pass"}},
        {"go(x - 1, y)\n  go(x + 1, y)", {"go(x + 1, y)\n  go(x + 1", "go(x - 1, y)\n  go(x - 1"}},
        {"dx = [-1, 1, 0, 0]", {"[1, 1", "[0, 1", "[-1, 0", "[-1, -1"}},
        {"nx, ny = x + 1, y\n  if v[nx][ny]: return 0\n  v[nx][ny] = True",
         {"v[x][ny]", "v[nx][y]"}},
        {"if a > 1 and (x, y) not in v: go()", {"if a > 1:"}},
        {"return a == 'O' and c == 'P' and b != 'X'", {"return c ==", "'P'\n", ">= 'O'", "< 'X'"}},
        {"ok = 1\n  if p == 'P':\n    ok -= 1", {"ok = 1\n    ok -= 1"}},
        {"v = [0]\n  while q:\n    q.append(go(q.pop(), v))", {"q:\n    v = [0]"}},
        {"v = [0]\n  for i in p: v[i] = 0\n  for a in p:\n    go(v)", {"p:\n    v = [0]"}}};
    for (const auto& [body, hiding_edits] : cases) {
        const std::string copies =
            join(edited_copies("def solution(p):\n  " + body + "\n", Syntax::kPython), "");
        for (const std::string& hiding : hiding_edits) EXPECT_FALSE(has(copies, hiding)) << hiding;
    }
}

TEST(Diff, KeepsLineEndingsAndNumbersTheUsersLines) {
    const std::string source = "def solution(p):\r\n\tv = [0]\r\n\tfor a in p:\r\n\t\tgo(v)";
    const Edit edit = candidate_edits(source, Syntax::kPython).at(0);
    EXPECT_EQ(touched_lines(source, edit), (std::vector{2, 4}));
    EXPECT_EQ(unified_diff(source, edit, "my.py"),
              "--- my.py\n+++ my.py\n@@ -1,4 +1,4 @@\n def solution(p):\r\n-\tv = [0]\r\n \tfor a "
              "in p:\r\n"
              "+\t\tv = [0]\r\n \t\tgo(v)\n\\ No newline at end of file\n");
    EXPECT_HAS(unified_diff(source, edit, "my file.py"), "--- my file.py\t\n+++ my file.py\t\n");
}

TEST(StepLimit, KeepsAnElseWithItsIf) {
    EXPECT_HAS(with_step_limit("void f() { if (a) while (b) c(); else d(); }", Syntax::kCpp, 9),
               "if (a) while (b) if (distancing_step()) {} else  c(); else d();");
}

TEST(StepLimit, CountsInALoopMacroButInNoOtherMacro) {
    const std::string limited = with_step_limit(
        "#define rep(i, n) for (int i = 0; i < n; ++i)\n#define ok(a) (a < 5)\n"
        "void f() { rep(i, 5) { ok(i); } }",
        Syntax::kCpp, 9);
    EXPECT_HAS(limited, "rep(i, 5) { distancing_step(); ok(i); }");
}

void expect_bounded(const std::string& source, Syntax syntax) {
    const std::vector<Edit> edits = candidate_edits(source, syntax);
    ASSERT_LE(edits.size(), 10'000U);
    EXPECT_GE(with_step_limit(source, syntax, 9).size(), source.size());
    for (std::size_t i = 0; i < edits.size(); i += 1 + edits.size() / 20) {
        // The diff, applied line by line, gives the same text as the replacements.
        std::string from_diff;
        for (const Hunk& hunk : hunks_of(source, edits[i], 1'000'000)) {
            for (const DiffLine& line : hunk) from_diff += line.sign == '-' ? "" : line.text;
        }
        const std::string edited = with_replacements(source, edits[i].replacements());
        ASSERT_TRUE(from_diff == edited || edited == source) << source;
        for (const Change& change : edits[i].changes) EXPECT_FALSE(Words()(change.what).empty());
    }
}

TEST(Edits, AnyTextGivesABoundedList) {
    const std::vector<std::string> pieces = split(
        "solution|\n#define x(|def |function |class |if |else |for |while |do |return "
        "|break|visited|x|1|'P'|\"|`|${|/[|/*|//|#|\\|(|)|[|]|{|}|()|{}|[x]|"
        ":|;|,|.|=|==|<|&&| and |=>|-|*|\n|\r\n|\r|\n    |\t| |\xEA\xB0|\xFF",
        '|');
    Random random(6);
    expect_bounded("def solution(p): return p <", Syntax::kPython);
    expect_bounded("def solution(p): range\n(1, n)", Syntax::kPython);
    for (const std::string& path : files_in("kit/tests/fixes")) {
        const std::string original = read_file(path);
        for (int round = 0; round < 40; ++round) {
            std::string source = round % 8 == 0 ? "" : original;
            for (int changes = 1 + random.below(source.empty() ? 60 : 4); changes > 0; --changes) {
                source.replace(random.below(source.size() + 1), random.below(3),
                               pieces[random.below(pieces.size())]);
            }
            for (const Syntax syntax : kSyntaxes) expect_bounded(source, syntax);
        }
    }
}

// One copy that does not compile makes C++ compile the whole batch again.
TEST(Edits, MoveNoStatementOutOfTheScopeOfItsVariables) {
    const std::string source =
        "int solution(int p) {\nvector<int> v(5);\nfor (int i = 0; i < p; i++) {\nseen[i] = "
        "false;\n"
        "int next = i;\nv.push_back(next);\n}\n}\n";
    for (const Edit& edit : candidate_edits(source, Syntax::kCpp)) {
        const std::string edited = with_replacements(source, edit.replacements());
        EXPECT_FALSE(has(edited, "}\nv.push_back") || has(edited, "assign(5)")) << edited;
        EXPECT_LT(edited.find("int i"), edited.find("seen[i]")) << edited;
    }
}

TEST(Edits, HugeAndDeepTextsGiveABoundedList) {
    const auto repeated = [](const std::string& text, int times) {
        return join(std::vector<std::string>(times, text), "");
    };
    for (const std::string& body :
         {repeated("if (a < 1) v[a][b] = c + 1;\n", 1000), repeated("a < 1 && ", 4000) + "b;",
          repeated("{", 5000) + repeated("}", 5000), repeated("if (a) ", 4000) + "b;",
          repeated("x = 1;\n", 400'000)}) {
        expect_bounded("int solution() {\n" + body + "}", Syntax::kCpp);
    }
}

}  // namespace
}  // namespace kit
