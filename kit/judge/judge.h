// Looks for an input on which a submission fails. It knows only Runners, and needs no thread,
// file or process, so the command, the page and the tests all run this same judge.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "approaches/mistakes.h"
#include "edits/syntax.h"
#include "judge/factory.h"
#include "judge/search.h"
#include "judge/test_code.h"

namespace kit {

constexpr Effort kCppEffort{.calls = 40'000, .fresh = 1'600};
constexpr Effort kScriptEffort{.calls = 10'000, .fresh = 1'600};
constexpr Effort kJavaEffort{.calls = 10'000, .fresh = 200};

// The sanitized build is many times slower, so it stops once the small stages are complete.
constexpr Effort kSanitizedEffort{
    .calls = 2'600, .fresh = 20, .if_stateful = 100, .budget = Seconds(10)};

struct JudgeSettings {
    Seconds time_limit{10};  // for one call
    std::uint64_t seed = 1;
    bool timed = false;           // whether to time an accepted file on the benchmark's mix
    std::vector<Call> only = {};  // if any, these calls take the search's place
};

enum class ExampleResult { kPasses, kFails, kFailsOnlyWithChecks };

// All that was found out about one text.
struct Report {
    Verdict verdict = Verdict::kAC;
    std::size_t rooms_tested = 0;
    std::optional<ExampleResult> example;  // empty if the official example was not run
    bool loads_once = false;               // its top-level code is slow, or cannot run twice
    std::vector<Fact> warnings;
    std::vector<Fact> diagnosis;
    std::optional<Fact> load_advice;  // what to do about a failure while loading
    std::vector<std::string> missing_headers;
    std::vector<Match> matches;
    std::optional<Trial> counterexample;
    bool is_on_given_calls = false;  // those of JudgeSettings::only
    std::vector<Trial> trials;       // of those calls, if it could be built
    std::optional<Seconds> time_per_call;

    [[nodiscard]] bool failed_while_loading() const;
    [[nodiscard]] bool was_called() const;  // false if it could not be built or loaded
};

struct WithoutTests {
    TestCode test_code;
    Report report;
};

struct Judgement {
    Report as_given;                                 // decides the verdict
    std::optional<WithoutTests> without_tests = {};  // if there is test code, and the rest loads

    // Whether there is a second report that differs from the first. Only then is the
    // reader shown two.
    [[nodiscard]] bool test_code_matters() const;

    // The report that counts for all but the verdict: the counterexample, the advice, the edits and
    // a table's groups. It is the second, unless only the first has a call that failed.
    [[nodiscard]] const Report& to_mend() const;
    [[nodiscard]] bool goes_by_second() const { return &to_mend() != &as_given; }
};

const char* verdict_name(Verdict verdict);

// A submission's text, and what the judge must know of its language.
struct Source {
    std::string text;
    Syntax syntax = Syntax::kCpp;
    Effort effort = kCppEffort;
};

Judgement judge(RunnerFactory& factory, const Source& source, const JudgeSettings& settings);

}  // namespace kit
