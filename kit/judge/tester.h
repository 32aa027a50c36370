// Runs calls within a budget of time, and grades what comes back.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "judge/runner.h"

namespace kit {

Call call_with(const Grid& room, std::size_t position = 0);  // the other rooms are empty
Call example_call();
Places to_places(const Call& call);
std::vector<Call> to_calls(const Places& places);  // 5x5 rooms; the last call is padded

bool equals(const Answer& answer, const std::vector<int>& values);

// One call and what came of it: an answer or a failure.
struct Trial {
    Call call{};
    std::optional<Answer> answer = {};
    std::optional<Failure> failure = {};
    std::string printed = {};
    std::string printed_while_loading = {};
    State state = State::kFresh;  // in which it really ran

    [[nodiscard]] Verdict verdict() const;
    [[nodiscard]] bool passed() const { return verdict() == Verdict::kAC; }
    [[nodiscard]] bool returned(const std::vector<int>& values) const;
    [[nodiscard]] bool saw(FactKind kind) const;
    [[nodiscard]] bool failed_while_loading() const { return failure && failure->is_while_loading; }
    [[nodiscard]] bool exceeded_a_limit() const;           // of time, memory or output
    [[nodiscard]] bool misjudged(std::size_t room) const;  // one wrong value among five
    // The first room with a value other than 0 and 1, else the first that is misjudged, else the
    // last that is not empty.
    [[nodiscard]] std::size_t room_at_fault() const;
    [[nodiscard]] bool ended_like(const Trial& other) const;
};

// A copy of a Tester has a budget of its own, and shares what has been learned about the file.
class Tester {
public:
    // The Runner's notes go to `warnings`.
    Tester(Runner& runner, Seconds time_limit, std::vector<Fact>& warnings);

    // Only a new process gets the whole time limit. The others are cut off early, since waiting it
    // out on every try would take minutes, so a verdict needs a trial in a new process.
    Trial attempt(const Call& call, State state = State::kFresh);
    // As many of the calls from `first` up to `last` as take a moment; at least one.
    std::vector<Trial> attempt_some(const std::vector<Call>& calls, std::size_t first,
                                    std::size_t last, State state);

    // Gives every try the whole limit from now on. False if they had it already.
    bool be_patient();

    // Stops running calls in a state that lets one call disturb the next. From then on a file that
    // keeps state is loaded again for each call, and one that cannot be is loaded just once. A file
    // with both troubles gets a new process for each call.
    void avoid(State state);
    [[nodiscard]] bool avoids(State state) const { return usable_state(state) != state; }
    [[nodiscard]] bool keeps_state() const { return learned_->keeps_state; }
    [[nodiscard]] bool loads_once() const { return learned_->loads_once; }

    // Makes sure that the next call with State::kFresh follows nothing that ran in `state`.
    void forget_calls_in(State state);

    [[nodiscard]] bool can_repeat(const Trial& trial) const {
        return runner_->can_repeat_timeouts() || !trial.saw(FactKind::kTimeLimit);
    }

    // For a call in a new process.
    [[nodiscard]] Seconds get_time_limit() const { return limit_; }
    void set_time_limit(Seconds limit) { limit_ = limit; }

    void allow(Seconds budget) { left_ = budget; }
    void charge(Seconds time) { left_ -= time; }
    [[nodiscard]] bool has_time() const { return left_ > Seconds(0); }

private:
    struct Learned {
        bool has_loaded = false;
        bool keeps_state = false;
        bool loads_once = false;
        Seconds reloading{};
    };

    [[nodiscard]] State usable_state(State wanted) const;
    void adjust_batch_size(const Run& run, std::size_t calls);

    Runner* runner_;
    Seconds limit_;
    Seconds hurried_limit_;
    Seconds left_{};
    std::size_t batch_size_ = 1;
    std::vector<Fact>* warnings_;
    std::shared_ptr<Learned> learned_ = std::make_shared<Learned>();
};

}  // namespace kit
