// The machine's trouble is never a file's verdict, and nothing of a file is left behind.
#include <fcntl.h>
#include <gtest/gtest.h>
#include <sys/file.h>
#include <unistd.h>

#include <csignal>

#include "judge/tester.h"
#include "languages/cpp/diagnostics.h"
#include "languages/process_host.h"
#include "process/watchdog.h"
#include "report/words.h"
#include "shell.h"

namespace kit {
namespace {

constexpr std::size_t kSmallMemory = 16 * kMiB;

class Machine : public testing::Test {
protected:
    // A driver written in the shell, which answers after `work`.
    kit::Run run_driver(const std::string& start, const std::string& work, Seconds limit,
                        std::size_t calls = 1) const {
        const std::string script = start +
                                   "\necho ready >&4; while read -r word rest <&3; do\n"
                                   "if [ $word = load ]; then echo loaded; else " +
                                   work + "; echo answer 0 1 7; fi >&4; done";
        const Launch launch{{{"/bin/sh", "-c", script}, {}, shell.folder.path()}, kSmallMemory};
        return runner_for(launch)->run(std::vector(calls, call_with(filled('O'))), State::kKept,
                                       limit);
    }

    // Signals the command while its C++ file sleeps with the lock, and returns the command's
    // status.
    int interrupt_a_call_that_does(const std::string& work, const std::string& signal) const {
        shell.folder.write("my.cpp",
                           "#include <fcntl.h>\n#include <sys/file.h>\n#include <unistd.h>\n"
                           "#include <string>\n#include <vector>\n"
                           "std::vector<int> solution(std::vector<std::vector<std::string>>) {\n"
                           "flock(open(\"" +
                               (shell.folder.path() / "lock").string() +
                               "\", O_RDWR | O_CREAT, 0600), LOCK_SH);" + work +
                               "sleep(200); return {}; }");
        return shell
            .run("mkdir tmp; (until [ -e lock ]; do sleep 0.1; done; kill -" + signal +
                 " $$) &\n"
                 "TMPDIR=tmp exec distancing judge my.cpp --time-limit 200")
            .status;
    }

    // The lock is held for as long as any process that had it lives.
    void expect_lock_freed() const {
        const int lock = open((shell.folder.path() / "lock").c_str(), O_RDWR);
        ASSERT_GE(lock, 0) << "the submission never ran";
        for (int wait = 0; wait < 1000 && flock(lock, LOCK_EX | LOCK_NB) != 0; ++wait)
            usleep(10'000);
        EXPECT_EQ(flock(lock, LOCK_EX | LOCK_NB), 0);
        close(lock);
    }

    Shell shell;
};

TEST_F(Machine, ADriverThatDiesBeforeItIsReadyIsStartedAgain) {
    EXPECT_EQ(
        run_driver("echo >> tries; [ $(wc -l < tries) -gt 3 ] || kill -SEGV $$", ":", Seconds(10))
            .answers.size(),
        1U);
    EXPECT_THROW(run_driver("kill -SEGV $$", ":", Seconds(10)), MachineError);
}

TEST_F(Machine, ANoteThatArrivesTogetherWithReadyIsKept) {
    const char* driver =
        "printf 'ready\\nmain\\n' >&4; read -r load <&3; echo loaded >&4\n"
        "read -r call <&3; echo answer 0 1 7 >&4; exec sleep 200";
    const kit::Run run = run_driver(driver, ":", Seconds(10));
    ASSERT_EQ(run.notes.size(), 1U);
    EXPECT_EQ(run.notes[0].kind, FactKind::kOwnMain);
}

TEST_F(Machine, LoopsAndSleepAreTimeOutsAndExitsAreCrashes) {
    const auto cause = [&](const char* work, double limit) {
        return run_driver("", work, Seconds(limit)).failure.value().facts.at(0).kind;
    };
    EXPECT_EQ(cause("while :; do :; done", 0.1), FactKind::kTimeLimit);
    EXPECT_EQ(cause("trap '' TERM; sleep 200", 0.1), FactKind::kTimeLimit);
    EXPECT_EQ(cause("exit 0", 20), FactKind::kExit);
    EXPECT_EQ(cause("kill -FPE $$", 20), FactKind::kSignal);
}

#ifdef __linux__
TEST_F(Machine, MemoryIsWatchedWhileRepliesKeepComing) {
    // Each call keeps another 100 kB, so all of them together could take 40 MB and no more.
    const kit::Run run =
        run_driver("piece=$(printf %0100000d 0); n=0",
                   "n=$((n + 1)); eval kept$n=\\$piece; sleep 0.002", Seconds(20), 400);
    EXPECT_GT(run.answers.size(), 10U);
    EXPECT_EQ(run.failure.value().facts.at(0).kind, FactKind::kOutOfMemory);
}
#endif

TEST_F(Machine, AFileSizeLimitIsStatusThreeAndLeavesNoFolder) {
    shell.folder.write("a.cpp", read_file(source_path("solution/solution.cpp")));
    const Result result = shell.run("mkdir tmp; ulimit -f 2; TMPDIR=tmp distancing judge a.cpp");
    EXPECT_EQ(result.status, 3);
    EXPECT_HAS(result.err, "cannot write");
    EXPECT_TRUE(std::filesystem::is_empty(shell.folder.path() / "tmp"));
}

TEST_F(Machine, AWaitingCompilerUsesNoCpuTimeAndTheBackstopIsTrouble) {
    Job job{{"/bin/sh", "-c", "sleep 1.2"}};
    job.cpu_seconds = 1;
    EXPECT_TRUE(run_to_end(job).succeeded());
    job.arguments.back() = "while :; do :; done";
    EXPECT_TRUE(run_to_end(job).by_signal);
    job.arguments.back() = "sleep 200";
    job.backstop = Seconds(0.1);
    EXPECT_THROW(run_to_end(job), MachineError);
}

TEST_F(Machine, AToolThatCannotWorkIsStatusThree) {
    for (const char* name : {"a.py", "a.java", "a.js"}) shell.folder.write(name, "solution");
    shell.folder.write("a.cpp",
                       read_file(source_path("alt_solutions/variants/neighbour_counting.cpp")));
    shell.folder.write("full",
                       "#!/bin/sh\ncase \"$*\" in *plain.o*) echo No space left on device >&2; "
                       "exit 1;; *sanitize*) exit 1;; esac\nexec c++ \"$@\"\n");
    shell.folder.write("gcc",
                       "#!/bin/sh\ncase \"$*\" in *sanitize*) exit 1;; esac\nexec cc \"$@\"\n");
    const std::vector<std::pair<std::string, std::string>> cases{
        {"distancing solve \"$KIT/solution/example.txt\" >&-", "cannot write"},
        {"CXX=no-such-compiler distancing judge a.cpp", "CXX names no program"},
        {"CXXFLAGS=--no-such-flag distancing judge a.cpp", "check CXX and CXXFLAGS"},
        {"CXXFLAGS=-std=c++11 distancing judge a.cpp", "cannot build even a right C++17 file"},
        {"chmod +x gcc; CXX=./gcc distancing judge a.cpp", "cannot build even a right C++17 file"},
        {"chmod +x full; CXX=./full distancing judge a.cpp", "No space left"},
        {"TMPDIR=missing distancing judge a.cpp", "cannot make a temporary folder"},
        {"PYTHON= PATH=. \"$(command -v distancing)\" judge a.py", "python3 is not installed"},
        {"JAVA_HOME=nowhere distancing judge a.java", "JAVA_HOME names no program"},
        {"NODE=false distancing judge a.js", "does not start here"}};
    for (const auto& [script, cause] : cases) {
        const Result result = shell.run(script);
        EXPECT_EQ(result.status, 3) << script << result.out;
        EXPECT_HAS(result.err, cause);
    }
}

TEST_F(Machine, WithoutAsanOrCpp20UndefinedBehaviourIsStillFound) {
    shell.folder.write(
        "old c++",
        "#!/bin/sh\ncase \"$*\" in *=address*|*c++20*) exit 1;; esac\nexec c++ \"$@\"\n");
    const Result result = shell.run(
        "chmod +x 'old c++'; CXX='./old c++' distancing judge --json --on "
        "\"$KIT/solution/example.txt\" "
        "\"$KIT/kit/tests/submissions/UB/index_before_bounds_check.cpp\"");
    EXPECT_HAS(result.out, R"("verdict": "UB")");
    EXPECT_HAS(result.out, "ASan does not work here");
}

TEST_F(Machine, CtrlCLeavesNoProcessAndNoFile) {
    EXPECT_EQ(interrupt_a_call_that_does("fork();", "INT"), 128 + SIGINT);
    EXPECT_TRUE(std::filesystem::is_empty(shell.folder.path() / "tmp"));
    expect_lock_freed();
}

#ifdef __linux__
TEST_F(Machine, KillingTheCommandKillsTheCall) {
    EXPECT_EQ(interrupt_a_call_that_does("", "KILL"), 128 + SIGKILL);
    expect_lock_freed();
}
#endif

TEST(Watchdog, CountsTimeAndOutputForEachRequestAndMemoryForAll) {
    Watchdog watchdog(/*memory_limit=*/100, /*output_limit=*/10);
    watchdog.start_request(Seconds(1));
    watchdog.add_time(Seconds(5));  // of earlier requests, for all it knows
    watchdog.add_time(Seconds(1));
    watchdog.add_output(10);
    watchdog.set_memory(100);
    EXPECT_EQ(watchdog.passed_limit(), std::nullopt);
    watchdog.add_time(Seconds(0.1));
    EXPECT_EQ(watchdog.passed_limit(), Limit::kTime);
    watchdog.add_output(1);
    EXPECT_EQ(watchdog.passed_limit(), Limit::kOutput);

    watchdog.start_request(Seconds(1));
    EXPECT_EQ(watchdog.passed_limit(), std::nullopt);
    watchdog.set_memory(101);
    watchdog.start_request(Seconds(1));
    EXPECT_EQ(watchdog.passed_limit(), Limit::kMemory);
}

TEST(Diagnostics, AreReadAsOtherCompilersWordThem) {
    const auto said = [](const std::optional<Fact>& fact) { return fact ? Words()(*fact) : ""; };
    const std::string trace =
        "==1==ERROR: AddressSanitizer: ABRT on unknown address\n    #5 0x1 in solution(int) "
        "submission.cpp:12\n";
    EXPECT_EQ(said(sanitizer_error_in(
                  "vector.h:406: libc++ Hardening assertion __n < size() failed: out of bounds\n" +
                  trace)),
              "Line 12: A build with sanitizers reports: assertion __n < size() failed: out "
              "of bounds");
    EXPECT_HAS(said(sanitizer_error_in(
                   "stl_vector.h:1045: operator[]: Assertion '__n < size()' failed.\n" + trace)),
               "assertion '__n");
    EXPECT_EQ(said(sanitizer_error_in(trace)), "");
}

}  // namespace
}  // namespace kit
