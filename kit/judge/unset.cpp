#include "judge/unset.h"

#include <algorithm>

#include "edits/uninitialized.h"
#include "judge/stages.h"

namespace kit {
namespace {

constexpr std::size_t kProbesCompared = 30;
constexpr Seconds kComparisonBudget{3};

// The compiler's suspects. If it has none, and the heap cannot be the cause, those in the source.
std::vector<Fact> find_suspects(const std::string& source, const std::vector<Fact>& warnings) {
    std::vector<Fact> suspects = warnings;
    std::erase_if(suspects, [](const Fact& fact) { return fact.kind != FactKind::kMaybeUnset; });
    const edits::Outline code(source, Syntax::kCpp);
    const bool uses_heap = code.find(0, code.size(), "new malloc reserve") != edits::kNowhere;
    if (!suspects.empty() || uses_heap) return suspects;
    for (const edits::Token& name : edits::find_uninitialized_variables(code)) {
        suspects.push_back({FactKind::kMaybeUnset, {name.text}, name.line});
    }
    return suspects;
}

// With a name and a line only if there is just one suspect.
Fact unset_variable_fact(const std::vector<Fact>& suspects) {
    const auto has_other_name = [&](const Fact& fact) {
        return fact.details != suspects[0].details;
    };
    if (suspects.empty() || std::ranges::any_of(suspects, has_other_name))
        return FactKind::kUnsetVariable;
    return {FactKind::kNamedUnsetVariable, suspects[0].details, suspects[0].line};
}

}  // namespace

bool builds_disagree(Tester one, Tester other, const Call& fault, OtherCalls other_calls) {
    std::vector<Call> calls{fault};
    if (other_calls == OtherCalls::kAllowed) {
        calls.insert(calls.end(), probes().begin(), probes().begin() + kProbesCompared);
    }
    one.allow(kComparisonBudget);
    other.allow(kComparisonBudget);
    for (const Call& call : calls) {
        if (!one.has_time() || !other.has_time()) break;
        const Trial first = one.attempt(call);
        const Trial second = other.attempt(call);
        const bool timed_out =
            first.verdict() == Verdict::kTLE || second.verdict() == Verdict::kTLE;
        if (timed_out || first.ended_like(second)) continue;
        return one.attempt(call, State::kNewProcess).ended_like(first) &&
               other.attempt(call, State::kNewProcess).ended_like(second);
    }
    return false;
}

std::optional<Fact> find_unset_variable(Builds& builds, const Call& fault, OtherCalls other_calls,
                                        const std::vector<Fact>& warnings) {
    const Tester* zeroed = builds.zeroed();
    if (zeroed == nullptr || !builds_disagree(*builds.sanitized(), *zeroed, fault, other_calls)) {
        return std::nullopt;
    }
    return unset_variable_fact(find_suspects(builds.source(), warnings));
}

}  // namespace kit
