#include "judge/conversation.h"

#include <algorithm>

#include "judge/protocol.h"

namespace kit {
namespace {

constexpr Seconds kLeastLoadTime{5};
constexpr Seconds kTimeToCompile{30};

Request load_request(Seconds limit) { return {kLoadRequest, std::max(limit, kLeastLoadTime)}; }

void mark_as_load_failure(Run& run) {
    Failure& failure = *run.failure;
    // A syntax error is always found while loading, so there it would say nothing.
    failure.is_while_loading = failure.verdict != Verdict::kCE;
    if (has_fact(run.notes, FactKind::kTopLevelLine) ||
        has_fact(run.notes, FactKind::kOwnCallLine)) {
        failure.top_level_line = run.notes.back();
        run.notes.pop_back();
    }
}

}  // namespace

Run DriverRunner::run(const std::vector<Call>& calls, State state, Seconds limit) {
    if (state == State::kNewProcess) return run_in_new_driver(calls.at(0), limit);
    return run_in_shared_driver(calls, state, limit);
}

void DriverRunner::choose_source(const std::string& text) { chosen_source_ = text; }

void DriverRunner::restart() {
    shared_driver_.reset();
    host_->isolate_drivers();
}

Run DriverRunner::run_in_new_driver(const Call& call, Seconds limit) {
    Run run;
    const std::unique_ptr<Connection> driver = host_->start(Prints::kKept, run);
    // The two requests go separately, to keep their prints apart.
    driver->ask({load_request(limit)}, run);
    if (run.failure) {
        mark_as_load_failure(run);
        return run;
    }
    run.printed_while_loading = run.printed;
    driver->ask({{request_for(call), limit}}, run);
    return run;
}

bool DriverRunner::can_reuse_driver(State state) const {
    if (!shared_driver_ || !shared_driver_->is_open()) return false;
    const bool must_undo_calls = state == State::kFresh && has_kept_state_;
    return !must_undo_calls || host_->load_undoes_earlier_calls();
}

Run DriverRunner::run_in_shared_driver(const std::vector<Call>& calls, State state, Seconds limit) {
    Run run;
    bool is_loaded = can_reuse_driver(state);
    if (!is_loaded) {
        shared_driver_.reset();
        shared_driver_ = host_->start(Prints::kDiscarded, run);
        drivers_source_.clear();
    }
    if (drivers_source_ != chosen_source_) {
        shared_driver_->ask({{"source " + chosen_source_, kTimeToCompile}}, run);
        if (run.failure) return run;
        drivers_source_ = chosen_source_;
    }
    has_kept_state_ = state == State::kKept;

    std::vector<Request> requests;
    for (const Call& call : calls) {
        if (state == State::kFresh || !is_loaded) requests.push_back(load_request(limit));
        is_loaded = true;
        requests.push_back({request_for(call), limit});
    }
    const std::size_t succeeded = shared_driver_->ask(requests, run);
    if (run.failure && requests.at(succeeded).line == kLoadRequest) {
        mark_as_load_failure(run);
        shared_driver_.reset();
    }
    return run;
}

}  // namespace kit
