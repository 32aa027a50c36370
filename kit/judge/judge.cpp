#include "judge/judge.h"

#include <algorithm>
#include <utility>

#include "judge/diagnose.h"
#include "judge/entry_point.h"
#include "judge/load_failure.h"
#include "support/random.h"

namespace kit {
namespace {

constexpr Seconds kTimingBudget{1};
constexpr int kLargestSanitizerSlowdown = 100;  // of -O0 with ASan, against -O2

void report_compile_error(const Failure& failure, Report& report) {
    report.verdict = Verdict::kCE;
    report.diagnosis = failure.facts;
    report.missing_headers = failure.missing_headers;
}

ExampleResult result_of(bool passed) {
    return passed ? ExampleResult::kPasses : ExampleResult::kFails;
}

std::optional<Seconds> time_on_mix(Tester tester) {
    static const std::vector<Call> mix = to_calls(benchmark_pools().mix);
    tester.allow(kTimingBudget);
    tester.be_patient();
    Seconds total{};
    std::size_t calls = 0;
    while (calls < mix.size() && tester.has_time()) {
        for (const Trial& trial : tester.attempt_some(mix, calls, mix.size(), State::kKept)) {
            if (!trial.passed()) return std::nullopt;
            total += trial.answer->cpu_time;
            ++calls;
        }
    }
    return std::max(total, Seconds(0)) / calls;
}

// No hint is given, since any of them could be chance too.
void diagnose_varying(Builds& builds, const Trial& fault, Report& report) {
    diagnose(builds, fault, OtherCalls::kForbidden, report);
    report.diagnosis.insert(report.diagnosis.begin(), FactKind::kVaries);
}

// The optimizer can delete a loop that never ends, so a call must finish in the sanitized build
// too. Its timeout grows with the plain build's time, so that a file that is only slow passes.
// Returns whether it reported a fault.
bool report_if_unfinished(Builds& builds, Tester sanitized, const Call& call, Report& report) {
    const Trial plain = builds.plain().attempt(call, State::kNewProcess);
    if (!plain.answer) return false;
    sanitized.set_time_limit(std::max({sanitized.get_time_limit(), builds.plain().get_time_limit(),
                                       plain.answer->cpu_time * kLargestSanitizerSlowdown}));
    const Trial trial = sanitized.attempt(call, State::kNewProcess);
    if (!trial.failure || !trial.exceeded_a_limit()) return false;
    report.verdict = trial.verdict();
    report.counterexample = trial;
    report.diagnosis = {trial.failure->facts[0], FactKind::kFinishesOnlyOptimized};
    if (call == example_call()) report.example = ExampleResult::kFailsOnlyWithChecks;
    return true;
}

void check_for_undefined_behaviour(Builds& builds, Stages& stages, Report& report) {
    Tester* sanitized = builds.sanitized();
    if (sanitized == nullptr) return;
    const Search found = search(*sanitized, stages, kSanitizedEffort);
    if (found.fault ? found.fault->exceeded_a_limit() : found.out_of_time) {
        if (report_if_unfinished(builds, *sanitized, example_call(), report)) return;
        if (found.fault && report_if_unfinished(builds, *sanitized, found.fault->call, report))
            return;
        report.warnings.emplace_back(FactKind::kChecksCutShort);
        return;
    }
    if (!found.fault) return;
    if (found.varies) return diagnose_varying(builds, *found.fault, report);
    const Trial plain = builds.plain().attempt(found.fault->call, State::kNewProcess);
    if (plain.passed()) {
        diagnose_undefined(builds, *found.fault, OtherCalls::kAllowed, report);
    } else {
        diagnose(builds, plain, OtherCalls::kAllowed, report);  // the first search missed it
    }
}

void add_search_warnings(const Search& found, bool keeps_state, Report& report) {
    if (found.varies) return;
    // Undefined behaviour can look like kept state.
    const bool is_undefined = has_fact(report.diagnosis, FactKind::kUnsetVariable) ||
                              has_fact(report.diagnosis, FactKind::kNamedUnsetVariable) ||
                              has_sanitizer_error(report.diagnosis);
    std::vector<Fact>& warnings = report.warnings;
    if (keeps_state && !is_undefined) warnings.emplace_back(FactKind::kKeepsState);
    if (found.fault && !found.minimal) warnings.emplace_back(FactKind::kNotMinimal);
    if (report.verdict == Verdict::kAC && found.out_of_time) warnings.emplace_back(FactKind::kSlow);
}

void judge_by_search(Builds& builds, const Effort& effort, const JudgeSettings& settings,
                     Report& report) {
    Stages stages(settings.seed);
    const Search found = search(builds.plain(), stages, effort);
    report.rooms_tested = found.calls * kRoomsPerCall;
    if (found.passes_example) report.example = result_of(*found.passes_example);
    if (!found.fault) {
        check_for_undefined_behaviour(builds, stages, report);
    } else if (found.fault->verdict() == Verdict::kCE) {
        report_compile_error(*found.fault->failure, report);
    } else if (found.varies) {
        diagnose_varying(builds, *found.fault, report);
    } else {
        diagnose(builds, *found.fault, OtherCalls::kAllowed, report);
    }
    add_search_warnings(found, builds.plain().keeps_state(), report);
    if (report.verdict != Verdict::kAC) return;

    const Trial example = builds.plain().attempt(example_call(), State::kNewProcess);
    if (!example.printed.empty()) report.warnings.emplace_back(FactKind::kPrints);
    if (settings.timed) report.time_per_call = time_on_mix(builds.plain());
}

void check_one_call_with_sanitizers(Builds& builds, const Call& call, Report& report) {
    Tester* sanitized = builds.sanitized();
    if (sanitized == nullptr) return;
    const Trial trial = sanitized->attempt(call, State::kNewProcess);
    if (trial.exceeded_a_limit()) {
        if (report_if_unfinished(builds, *sanitized, call, report)) return;
        add_once(report.warnings, FactKind::kChecksCutShort);
    } else if (!trial.passed()) {
        diagnose_undefined(builds, trial, OtherCalls::kForbidden, report);
    }
}

// Runs every call, and diagnoses the first that fails.
void judge_given_calls(Builds& builds, const std::vector<Call>& calls, Report& report) {
    report.is_on_given_calls = true;
    for (const Call& call : calls) {
        const Trial trial = builds.plain().attempt(call, State::kNewProcess);
        if (trial.verdict() == Verdict::kCE) return report_compile_error(*trial.failure, report);
        report.trials.push_back(trial);
        if (call == example_call()) report.example = result_of(trial.passed());
        report.rooms_tested += kRoomsPerCall;
        if (report.counterexample) continue;
        if (trial.passed()) {
            check_one_call_with_sanitizers(builds, call, report);
        } else {
            diagnose(builds, trial, OtherCalls::kForbidden, report);
        }
    }
}

// A right answer to the example is no pass if it came by way of undefined behaviour.
void check_example_with_sanitizers(Builds& builds, Report& report) {
    if (report.example != ExampleResult::kPasses || builds.sanitized() == nullptr) return;
    const Trial trial = builds.sanitized()->attempt(example_call());
    if (!trial.passed() && !trial.exceeded_a_limit())
        report.example = ExampleResult::kFailsOnlyWithChecks;
}

Report judge_build(RunnerFactory& factory, const Build& build, const Effort& effort,
                   const JudgeSettings& settings) {
    Report report;
    Builds builds(factory, build, settings.time_limit, report.warnings);
    if (settings.only.empty()) {
        judge_by_search(builds, effort, settings, report);
    } else {
        judge_given_calls(builds, settings.only, report);
    }
    if (report.counterexample) check_example_with_sanitizers(builds, report);
    report.loads_once = builds.plain().loads_once();
    // A compiler's warnings are often harmless, so they are shown only beside a fault.
    for (const Fact& warning : std::exchange(report.warnings, {})) {
        const bool is_harmless =
            warning.kind == FactKind::kCompilerWarning && report.verdict == Verdict::kAC;
        if (!is_harmless && warning.kind != FactKind::kMaybeUnset)
            report.warnings.push_back(warning);
    }
    return report;
}

// A missing header must not hide a bug behind it.
Fact verdict_with_headers(RunnerFactory& factory, const Source& source,
                          const std::vector<std::string>& headers, JudgeSettings settings) {
    settings.timed = false;
    const Report report =
        judge_build(factory, {source.text, Checks::kNone, headers}, source.effort, settings);
    if (report.verdict == Verdict::kAC) return {FactKind::kPassesWithHeader, {report.rooms_tested}};
    return {FactKind::kFailsWithHeader, {verdict_name(report.verdict)}};
}

Report judge_text(RunnerFactory& factory, const Source& source, const JudgeSettings& settings) {
    Report report = judge_build(factory, {source.text}, source.effort, settings);
    if (report.missing_headers.empty()) {
        add_entry_point_advice(source, report);
    } else {
        report.diagnosis.push_back(
            verdict_with_headers(factory, source, report.missing_headers, settings));
    }
    return report;
}

bool is_same_result(const Trial& one, const Trial& other) {
    return one.call == other.call && one.ended_like(other);
}

// What they printed, and how many rooms there was time for, may differ.
bool have_same_findings(const Report& one, const Report& other) {
    if (one.verdict != other.verdict || one.example != other.example) return false;
    if (one.diagnosis != other.diagnosis || one.warnings != other.warnings) return false;
    if (one.counterexample && !is_same_result(*one.counterexample, other.counterexample.value()))
        return false;
    return std::ranges::equal(one.trials, other.trials, is_same_result);
}

}  // namespace

const char* verdict_name(Verdict verdict) {
    constexpr std::array<const char*, 6> kNames{"AC", "WA", "RE", "TLE", "UB", "CE"};
    return kNames.at(static_cast<std::size_t>(verdict));
}

bool Report::failed_while_loading() const {
    return counterexample && counterexample->failed_while_loading();
}

bool Report::was_called() const { return verdict != Verdict::kCE && !failed_while_loading(); }

bool Judgement::test_code_matters() const {
    return without_tests && !have_same_findings(as_given, without_tests->report);
}

const Report& Judgement::to_mend() const {
    if (!without_tests || as_given.verdict == Verdict::kAC) return as_given;
    const Report& second = without_tests->report;
    return second.verdict == Verdict::kAC && as_given.was_called() ? as_given : second;
}

Judgement judge(RunnerFactory& factory, const Source& source, const JudgeSettings& settings) {
    Judgement judgement{judge_text(factory, source, settings)};
    if (has_fact(judgement.as_given.diagnosis, FactKind::kSyntaxError)) return judgement;
    if (const std::optional<TestCode> tests = find_test_code(source.text, source.syntax)) {
        const Report report =
            judge_text(factory, {tests->text_without, source.syntax, source.effort}, settings);
        if (report.was_called()) judgement.without_tests = {*tests, report};
    }
    explain_load_failure(source, judgement.without_tests.has_value(), judgement.as_given);
    return judgement;
}

}  // namespace kit
