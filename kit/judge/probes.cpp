#include "judge/probes.h"

#include <utility>

#include "judge/stages.h"

namespace kit {
namespace {

constexpr Seconds kProbeBudget{20};

}  // namespace

ProbeTrials::ProbeTrials(Tester tester) : tester_(std::move(tester)) {
    tester_.allow(kProbeBudget);
}

const Trial* ProbeTrials::at(std::size_t index) {
    while (trials_.size() <= index) {
        if (!tester_.has_time()) return nullptr;
        for (Trial& trial :
             tester_.attempt_some(probes(), trials_.size(), probes().size(), State::kFresh)) {
            trials_.push_back(std::move(trial));
        }
    }
    return &trials_[index];
}

std::optional<Trial> ProbeTrials::first_failure() const {
    for (const Trial& trial : trials_) {
        if (trial.failure) return trial;
    }
    return std::nullopt;
}

std::optional<Fact> constant_answer(ProbeTrials& trials, const Trial& fault) {
    const int value = fault.returned(std::vector<int>(kRoomsPerCall, 0)) ? 0 : 1;
    const std::vector<int> constant(kRoomsPerCall, value);
    if (!fault.returned(constant)) return std::nullopt;
    for (std::size_t i = 0; i < probes().size(); ++i) {
        const Trial* trial = trials.at(i);
        if (trial == nullptr || !trial->returned(constant)) return std::nullopt;
    }
    return Fact(FactKind::kAlwaysAnswers, {value, probes().size() * kRoomsPerCall});
}

}  // namespace kit
