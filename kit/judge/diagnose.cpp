#include "judge/diagnose.h"

#include "judge/match.h"
#include "judge/shrink.h"
#include "judge/symptom.h"

namespace kit {
namespace {

bool sanitizer_found_error(const Trial& sanitized) {
    return sanitized.saw(FactKind::kStackOverflow) ||
           (sanitized.failure && has_sanitizer_error(sanitized.failure->facts));
}

// Empty if there is no such build, or if the call is an endless loop there too.
std::optional<Trial> repeat_with_sanitizers(Builds& builds, const Trial& fault) {
    Tester* sanitized = builds.sanitized();
    if (sanitized == nullptr) return std::nullopt;
    if (fault.verdict() == Verdict::kTLE &&
        sanitized->attempt(fault.call).verdict() == Verdict::kTLE) {
        return std::nullopt;
    }
    return sanitized->attempt(fault.call, State::kNewProcess);
}

bool failed_for_same_cause(const Trial& fault, const Trial& sanitized) {
    return fault.failure && sanitized.saw(fault.failure->facts[0].kind);
}

// The sanitized build knows the line of a crash, and can find an error behind a wrong answer.
void add_sanitizer_finding(const Trial& fault, const Trial& sanitized, Report& report) {
    const bool explains_signal =
        fault.saw(FactKind::kSignal) && sanitized.saw(FactKind::kStackOverflow);
    if (failed_for_same_cause(fault, sanitized) || explains_signal) {
        report.diagnosis[0] = sanitized.failure->facts[0];
    } else if (sanitizer_found_error(sanitized)) {
        report.diagnosis.push_back(sanitized.failure->facts[0]);
    }
}

bool add_unset_variable(Builds& builds, const Call& fault, OtherCalls other_calls, Report& report) {
    const std::optional<Fact> unset =
        find_unset_variable(builds, fault, other_calls, report.warnings);
    if (unset) report.diagnosis.push_back(*unset);
    return unset.has_value();
}

// A second fault, met while the first was being looked into.
void add_other_failure(Builds& builds, const Trial& failed, Report& report) {
    Tester& tester = builds.plain();
    const Trial confirmed = tester.attempt(shrink(tester, failed).call, State::kNewProcess);
    if (!confirmed.failure) return;
    // Only the sanitized build knows the line of a crash.
    const std::optional<Trial> sanitized = repeat_with_sanitizers(builds, confirmed);
    const bool knows_line = sanitized && sanitized->failure && sanitized->failure->facts[0].line;
    report.warnings.push_back({FactKind::kAlsoFails, {to_text(to_places(confirmed.call))}});
    report.warnings.push_back((knows_line ? *sanitized : confirmed).failure->facts[0]);
}

// Says only what happened on this call.
void describe_fault(const Trial& fault, Report& report) {
    // In these cases the rooms have nothing to do with it.
    if (fault.failed_while_loading()) return;
    if (fault.failure && has_unresolved_name(fault.failure->facts)) return;
    for (const Fact& fact : describe_call(fault)) report.diagnosis.push_back(fact);
}

}  // namespace

void diagnose(Builds& builds, const Trial& fault, OtherCalls other_calls, Report& report) {
    report.verdict = fault.verdict();
    report.counterexample = fault;
    if (fault.failure) report.diagnosis = fault.failure->facts;

    const bool may_run_others = other_calls == OtherCalls::kAllowed;
    ProbeTrials probe_trials(builds.plain());
    std::optional<Fact> constant;
    if (may_run_others) {
        report.matches = matching_mistakes(probe_trials, fault);
        constant = constant_answer(probe_trials, fault);
    }
    std::optional<Trial> other_failure = probe_trials.first_failure();
    bool reads_unset = false;
    if (const std::optional<Trial> sanitized = repeat_with_sanitizers(builds, fault)) {
        add_sanitizer_finding(fault, *sanitized, report);
        // Looking for an unset variable can cost a compile, so it is left out where the cause is
        // plain. But junk can pass for a known mistake, such as a `visited` array that is never
        // cleared.
        const bool cause_is_plain =
            failed_for_same_cause(fault, *sanitized) ||
            (!report.matches.empty() &&
             !builds_disagree(builds.plain(), *builds.sanitized(), fault.call, other_calls));
        reads_unset =
            !cause_is_plain && add_unset_variable(builds, fault.call, other_calls, report);
    }
    if (reads_unset) {
        // What it answers may be an accident.
        report.matches.clear();
        constant.reset();
        other_failure.reset();
    }
    if (constant) report.diagnosis.push_back(*constant);

    // A crash, a sanitizer's finding or a constant answer says more than any symptom could. An
    // unset variable may be a second fault, with no part in the wrong answer.
    if (may_run_others && fault.answer && (report.diagnosis.empty() || reads_unset)) {
        const Symptom symptom = find_symptom(builds.plain(), fault);
        report.diagnosis.insert(report.diagnosis.end(), symptom.facts.begin(), symptom.facts.end());
        report.counterexample = symptom.example;
        keep_agreeing(report.matches, symptom.example);
        if (symptom.failure && !reads_unset) other_failure = symptom.failure;
    } else {
        describe_fault(fault, report);
    }
    if (other_failure) add_other_failure(builds, *other_failure, report);
}

void diagnose_undefined(Builds& builds, const Trial& fault, OtherCalls other_calls,
                        Report& report) {
    report.verdict = Verdict::kUB;
    report.counterexample = fault;
    // The sanitized build's output has the sanitizer's report mixed into it.
    report.counterexample->printed = builds.plain().attempt(fault.call, State::kNewProcess).printed;

    if (!sanitizer_found_error(fault)) report.diagnosis.emplace_back(FactKind::kBuildsDisagree);
    if (fault.failure) report.diagnosis.push_back(fault.failure->facts[0]);
    add_unset_variable(builds, fault.call, other_calls, report);
    describe_fault(fault, report);
}

}  // namespace kit
