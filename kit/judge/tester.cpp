#include "judge/tester.h"

#include <algorithm>
#include <utility>

#include "support/oracle.h"

namespace kit {
namespace {

constexpr Seconds kHurriedLimit{0.25};
constexpr Seconds kMoment{0.1};
constexpr Seconds kCostOfAProcess{0.05};  // its start is not part of a Run's time
constexpr Seconds kMostReloading{2};
constexpr std::size_t kLargestBatch = 1024;

bool failed_to_load(const Run& run) {
    return run.failure && (run.failure->verdict == Verdict::kCE || run.failure->is_while_loading);
}

}  // namespace

Call call_with(const Grid& room, std::size_t position) {
    Call call;
    call.fill(filled('O'));
    call.at(position) = room;
    return call;
}

Call example_call() { return to_calls(official_example())[0]; }

Places to_places(const Call& call) {
    Places places(call.size());
    std::ranges::transform(call, places.begin(), to_room);
    return places;
}

std::vector<Call> to_calls(const Places& places) {
    std::vector<Call> calls((places.size() + kRoomsPerCall - 1) / kRoomsPerCall,
                            call_with(filled('O')));
    for (std::size_t i = 0; i < places.size(); ++i)
        calls[i / kRoomsPerCall][i % kRoomsPerCall] = to_grid(places[i]);
    return calls;
}

bool equals(const Answer& answer, const std::vector<int>& values) {
    return !answer.other && std::ranges::equal(answer.values, values);
}

Verdict Trial::verdict() const {
    if (failure) return failure->verdict;
    return equals(*answer, right_answer(call)) ? Verdict::kAC : Verdict::kWA;
}

bool Trial::returned(const std::vector<int>& values) const {
    return answer && equals(*answer, values);
}

bool Trial::saw(FactKind kind) const { return failure && has_fact(failure->facts, kind); }

bool Trial::exceeded_a_limit() const {
    return saw(FactKind::kTimeLimit) || saw(FactKind::kOutOfMemory) ||
           saw(FactKind::kTooMuchOutput);
}

std::size_t Trial::room_at_fault() const {
    for (std::size_t i = 0; i < call.size(); ++i) {
        if (misjudged(i) && answer->values[i] != 0 && answer->values[i] != 1) return i;
    }
    for (std::size_t i = 0; i < call.size(); ++i) {
        if (misjudged(i)) return i;
    }
    for (std::size_t i = call.size(); i > 0; --i) {
        if (call[i - 1] != filled('O')) return i - 1;
    }
    return 0;
}

bool Trial::misjudged(std::size_t room) const {
    return answer && answer->values.size() == call.size() &&
           answer->values[room] != (follows_rule(call[room]) ? 1 : 0);
}

bool Trial::ended_like(const Trial& other) const {
    return answer && other.answer ? answer->values == other.answer->values
                                  : !answer && !other.answer;
}

Tester::Tester(Runner& runner, Seconds time_limit, std::vector<Fact>& warnings)
    : runner_(&runner),
      limit_(time_limit),
      hurried_limit_(std::min(time_limit, kHurriedLimit)),
      warnings_(&warnings) {}

Trial Tester::attempt(const Call& call, State state) {
    return attempt_some({call}, 0, 1, state).at(0);
}

std::vector<Trial> Tester::attempt_some(const std::vector<Call>& calls, std::size_t first,
                                        std::size_t last, State state) {
    const State used = usable_state(state);
    const std::size_t count = used == State::kNewProcess ? 1 : std::min(last - first, batch_size_);
    const std::vector<Call> batch(calls.data() + first, calls.data() + first + count);
    Run run = runner_->run(batch, used, state == State::kNewProcess ? limit_ : hurried_limit_);
    charge(run.time + (used == State::kNewProcess ? kCostOfAProcess : Seconds(0)));
    // Some top-level code works only once in a process. That is no fault: Programmers loads it
    // once.
    if (used == State::kFresh && learned_->has_loaded && failed_to_load(run)) {
        avoid(State::kFresh);
        return attempt_some(calls, first, last, state);
    }
    // For the same reason, slow top-level code must not use up the search's time.
    if (used == State::kFresh && learned_->has_loaded && !learned_->keeps_state) {
        learned_->reloading += run.loading_time;
        if (learned_->reloading > kMostReloading) avoid(State::kFresh);
    }
    if (!failed_to_load(run)) learned_->has_loaded = true;
    adjust_batch_size(run, count);
    for (const Fact& note : run.notes) add_once(*warnings_, note);

    std::vector<Trial> trials;
    trials.reserve(batch.size());
    for (Answer& answer : run.answers)
        trials.push_back({batch.at(trials.size()), std::move(answer)});
    if (run.failure) trials.push_back({batch.at(trials.size()), {}, std::move(run.failure)});
    for (Trial& trial : trials) trial.state = used;
    trials.back().printed = std::move(run.printed);
    trials.back().printed_while_loading = std::move(run.printed_while_loading);
    return trials;
}

State Tester::usable_state(State wanted) const {
    const bool is_avoided = (wanted == State::kKept && learned_->keeps_state) ||
                            (wanted == State::kFresh && learned_->loads_once);
    if (!is_avoided) return wanted;
    if (!learned_->loads_once) return State::kFresh;
    return learned_->keeps_state ? State::kNewProcess : State::kKept;
}

void Tester::adjust_batch_size(const Run& run, std::size_t calls) {
    if (run.time > kMoment) {
        batch_size_ = std::max<std::size_t>(batch_size_ / 2, 1);
    } else if (calls == batch_size_) {
        batch_size_ = std::min(2 * batch_size_, kLargestBatch);
    }
}

void Tester::avoid(State state) {
    forget_calls_in(state);
    if (state == State::kKept) learned_->keeps_state = true;
    if (state == State::kFresh) learned_->loads_once = true;
}

void Tester::forget_calls_in(State state) {
    const bool loading_is_enough = state == State::kKept && !learned_->loads_once;
    if (!loading_is_enough) runner_->restart();
}

bool Tester::be_patient() { return std::exchange(hurried_limit_, limit_) < limit_; }

}  // namespace kit
