// `solve` and `explain` as a user runs them. The docs test compares their whole output.
#include <fcntl.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include <cstdlib>

#include "approaches/tracing.h"
#include "shell.h"

namespace kit {
namespace {

class Command : public testing::Test {
protected:
    void SetUp() override {
        shell.folder.write("example", read_file(source_path("solution/example.txt")));
    }

    std::string output(const std::string& script) {
        const Result result = shell.run(script);
        EXPECT_EQ(result.status, 0) << script << '\n' << result.err;
        return result.out;
    }

    Shell shell;
};

TEST_F(Command, SolvesWithEveryApproach) {
    for (const TracedApproach& approach : traced_approaches()) {
        EXPECT_EQ(output("distancing solve example --with " + std::string(approach.name)),
                  "[1, 0, 1, 1, 1]\n");
    }
    EXPECT_EQ(output("echo PPOOO OOOOO OOOOO OOOOO OOOOO | distancing solve - -- example"),
              "[0]\n[1, 0, 1, 1, 1]\n");
    EXPECT_EQ(output("echo POOP | distancing solve --any-size"), "[1]\n");
    EXPECT_EQ(output("echo POOP | distancing solve --any-size --distance=3"), "[0]\n");
    EXPECT_EQ(output("distancing solve example --distance 2147483647"), "[0, 0, 0, 1, 1]\n");
    EXPECT_HAS(output("distancing solve --help"), "--any-size");
    EXPECT_HAS(output("distancing --version"), "distancing 2.");
}

TEST_F(Command, RefusesWithACauseAndNoPartialAnswer) {
    shell.folder.write("my.kt", "");
    shell.folder.write("bad", "POOOP\nOXX0X\n");
    std::filesystem::resize_file(shell.folder.write("huge", ""), (256 << 20) + 1);
    const std::vector<std::pair<std::string, std::string>> cases{
        {"solve example bad", "bad:2:4: the digit 0"},
        {"explain example bad", "bad:2:4: the digit 0"},
        {"solve huge", "larger than 256 MiB"},
        {"solve missing", "missing: No such file"},
        {"solve .", ".: Is a directory"},
        {"solve \"$(printf 'a\\033[2J\\377')\"", "a\\x1b[2J\\xff: No such file"},
        {"explain example --room 6", "there is no room 6"},
        {"", "name a command"},
        {"slove", "unknown command 'slove'"},
        {"solve example --colour", "unknown flag '--colour'"},
        {"solve --with", "--with needs a value"},
        {"solve --with dfs", "there are canonical, case-analysis"},
        {"solve --trace", "solve does not take --trace"},
        {"solve --with canonical --any-size", "canonical handles only 5x5"},
        {"solve --with case-analysis --distance 3", "handles only distance 2"},
        {"solve --distance -1", "whole number from 0"},
        {"explain --room 1x", "whole number from 1"},
        {"judge", "needs a file"},
        {"judge example --time-limit nan", "takes seconds"},
        {"judge example missing.cpp", "missing.cpp: No such file"},
        {"solve --lang fr", "--lang takes en or ko"},
        {"judge my.kt", "my.kt: only C++, Python, Java and JavaScript"},
        {"judge .", "no .cpp"}};
    for (const auto& [arguments, cause] : cases) {
        const Result result = shell.run("distancing " + arguments);
        EXPECT_EQ(result.status, 2) << arguments;
        EXPECT_EQ(result.out, "") << arguments;
        EXPECT_HAS(result.err, cause);
    }
}

TEST_F(Command, SpeaksKoreanByFlagOrLocale) {
    for (const char* command :
         {"distancing explain example --lang ko", "LANG=ko_KR.UTF-8 distancing explain example",
          "LANG=en_US.UTF-8 LC_MESSAGES=ko distancing explain example"}) {
        EXPECT_HAS(output(command), "2번 대기실: 0, 거리두기를 지키지 않음");
    }
    EXPECT_HAS(output("LANG=ko_KR.UTF-8 LC_ALL=kok_IN distancing explain example"), "Room 2");
    EXPECT_HAS(output("LANG=ko_KR.UTF-8 distancing explain example --lang en"), "Room 2");
    EXPECT_EQ(output("distancing solve example --lang ko"), "[1, 0, 1, 1, 1]\n");
    EXPECT_HAS(output("distancing --help --lang ko"), "반례");
    EXPECT_HAS(shell.run("distancing solve --colour --lang ko").err, "'--colour' 옵션은 없습니다");
    EXPECT_HAS(shell.run("distancing solve missing --lang ko").err, "파일이나 폴더가 없습니다");
    EXPECT_HAS(output("distancing explain example --room 1 --trace --with canonical --lang ko"),
               "바로 위에 사람이 있는");
}

TEST_F(Command, TakesRoomsAsAnArgument) {
    EXPECT_HAS(output("distancing explain 'PPOOO OOOOO OOOOO OOOOO OOOOO'"), "are side by side");
    EXPECT_HAS(shell.run("distancing explain 'POOOP OXXOX OPXP'").err, "<argument>:1:13: room 1");
}

TEST_F(Command, ALargeRoomGetsAShortListAndACount) {
    shell.folder.write("row", std::string(1000, 'P'));
    const std::string text = output("distancing explain row --any-size");
    EXPECT_HAS(text, "too large to draw");
    EXPECT_HAS(text, "Too close: 1,997 pairs.");
    EXPECT_HAS(text, "Only the first 20");
    EXPECT_LT(split(text, '\n').size(), 30U);
    shell.folder.write("row", std::string(10'000, 'P'));
    EXPECT_HAS(output("distancing explain row --any-size --distance 10000"), "at least");
}

TEST_F(Command, ATallRoomKeepsItsCoordinates) {
    std::string rows = "OOP\nOPX\n";
    for (int row = 3; row < 20'000; ++row)
        rows += row == 9'999 || row == 10'001 ? "POO\n" : "OOO\n";
    shell.folder.write("tall", rows + "OPP\n");
    EXPECT_EQ(output("distancing explain tall --any-size"),
              "Room 1: 0, breaks the rule (20000x3, too large to draw)\n"
              "  Too close: 3 pairs.\n"
              "    (9999,1) and (10001,1) are 2 steps apart, through (10000,1)\n"
              "    (2,2) and (1,3) are 2 steps apart, through (1,2)\n"
              "    (20000,2) and (20000,3) are side by side\n");
    EXPECT_HAS(shell.run("echo OO | cat tall - | distancing solve --any-size").err,
               "20001:1: room 1, row 20001 has 2 cells (OO), but row 1 has 3");
}

TEST_F(Command, TraceComparesOnlyApproachesThatSuit) {
    const std::string text = output("echo POXP | distancing explain --trace --any-size");
    EXPECT_HAS(text, "exclude-direction: ");
    EXPECT_FALSE(has(text, "canonical"));
}

TEST_F(Command, ColourAndPromptOnlyOnATerminal) {
    const int terminal = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK);
    ASSERT_TRUE(terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0);
    const std::string device = ptsname(terminal);
    const int kept_open = open(device.c_str(), O_RDWR | O_NOCTTY);
    const auto on_screen = [&](const std::string& variables) {
        output(variables + " TERM=xterm distancing explain example --room 2 > " + device);
        std::string screen;
        for (char byte = 0; read(terminal, &byte, 1) == 1;) screen += byte;
        return screen;
    };
    EXPECT_HAS(on_screen("NO_COLOR="), "\033[1;31m[P]");
    EXPECT_HAS(on_screen("NO_COLOR=1"), " [P] O  * [P]");
    EXPECT_FALSE(has(output("distancing explain example"), "\033"));

    const std::string typed = "POOOP OXXOX OPXPX OOXOX POXXP\n\x04";
    ASSERT_GT(write(terminal, typed.data(), typed.size()), 0);
    const Result result = shell.run("distancing solve < " + device);
    EXPECT_HAS(result.err, "Waiting for rooms");
    EXPECT_EQ(result.out, "[1]\n");
    close(kept_open);
    close(terminal);
}

}  // namespace
}  // namespace kit
