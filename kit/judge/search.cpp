#include "judge/search.h"

#include <algorithm>

#include "judge/shrink.h"

namespace kit {
namespace {

constexpr std::size_t kLookAhead = 1024;
constexpr Seconds kCostOfAFalseAlarm{0.2};  // its processes are too short-lived to be timed
constexpr int kRepeatsForProof = 2;

// A stretch of calls that run in the same way.
struct Phase {
    State state;
    std::size_t end;
};

Phase phase_at(std::size_t call, const Effort& effort, bool keeps_state) {
    if (keeps_state) return {State::kFresh, effort.if_stateful};
    if (call < Stages::kExampleCalls / 2) return {State::kFresh, Stages::kExampleCalls / 2};
    // The example's second round shares one state, so that kept state shows early.
    if (call < Stages::kExampleCalls) return {State::kKept, Stages::kExampleCalls};
    if (call < effort.fresh) return {State::kFresh, effort.fresh};
    return {State::kKept, effort.calls};
}

// Goes on from `progress.calls` until a call fails, or the calls or the time run out.
std::optional<Trial> next_suspect(Tester& tester, Stages& stages, const Effort& effort,
                                  Search& progress) {
    while (true) {
        const std::vector<Call>& calls = stages.first(progress.calls + kLookAhead);
        const Phase phase = phase_at(progress.calls, effort, tester.keeps_state());
        const std::size_t end = std::min(calls.size(), phase.end);
        if (progress.calls >= end) return std::nullopt;
        if (!tester.has_time()) {
            progress.out_of_time = true;
            return std::nullopt;
        }
        for (const Trial& trial : tester.attempt_some(calls, progress.calls, end, phase.state)) {
            if (progress.calls == 0) progress.passes_example = trial.passed();
            ++progress.calls;
            if (!trial.passed()) return trial;
        }
    }
}

// Shrinks a suspected fault, and makes it the result's if it repeats in a new process.
void confirm(Tester tester, const Trial& suspect, Shrinking shrinking, Search& result) {
    const Trial again = tester.can_repeat(suspect) ? tester.attempt(suspect.call) : suspect;
    if (again.passed()) return;
    const Shrunk small = shrinking == Shrinking::kOn ? shrink(tester, again) : Shrunk{suspect.call};
    Trial trial = tester.attempt(small.call, State::kNewProcess);
    result.minimal = small.minimal && !trial.passed();
    if (trial.passed() && small.call != suspect.call) {
        trial = tester.attempt(suspect.call, State::kNewProcess);
    }
    if (!trial.passed()) result.fault = trial;
}

// For a call that failed after others and passes alone. If the earlier calls are the cause, it
// fails whenever the search is repeated; if chance is, it does not.
bool is_due_to_earlier_calls(Tester tester, Stages& stages, const Effort& effort,
                             const Trial& suspect, std::size_t calls_until_then) {
    if (suspect.state == State::kNewProcess) return false;
    // A leak reaches its limit at a different call each time.
    if (suspect.exceeded_a_limit() || suspect.saw(FactKind::kStackOverflow)) return true;
    if (tester.avoids(suspect.state)) return true;  // loading again failed while it was confirmed
    for (int round = 0; round < kRepeatsForProof; ++round) {
        tester.allow(effort.budget);
        tester.be_patient();
        tester.forget_calls_in(suspect.state);
        Search repeat;
        const bool failed = next_suspect(tester, stages, effort, repeat).has_value();
        if (repeat.out_of_time && repeat.calls < calls_until_then) return true;  // cannot tell
        if (!failed || repeat.calls != calls_until_then) return false;
    }
    return true;
}

}  // namespace

Search search(Tester& tester, Stages& stages, const Effort& effort, Shrinking shrinking) {
    Search result;
    tester.allow(effort.budget);
    while (const std::optional<Trial> suspect = next_suspect(tester, stages, effort, result)) {
        if (suspect->verdict() == Verdict::kCE) return {suspect};
        confirm(tester, *suspect, shrinking, result);
        if (result.fault) break;

        tester.charge(kCostOfAFalseAlarm);
        const bool was_only_slow = suspect->verdict() == Verdict::kTLE && tester.be_patient();
        if (!was_only_slow) {
            if (!is_due_to_earlier_calls(tester, stages, effort, *suspect, result.calls)) {
                result.fault = suspect;
                result.varies = true;
                break;
            }
            tester.avoid(suspect->state);
        }
        --result.calls;  // that call gets another try
    }
    return result;
}

}  // namespace kit
