#include "languages/process_host.h"

#include <csignal>
#include <map>
#include <utility>

#include "judge/protocol.h"
#include "process/meter.h"
#include "process/watchdog.h"

namespace kit {
namespace {

constexpr int kTriesToStart = 12;  // an older ASan dies at one start in four on some kernels
constexpr Seconds kLongestStart{10};
constexpr std::size_t kLongQueue = 64;  // with more requests waiting, replies are read in bulk

Failure failure_of(const Ending& ending) {
    if (!ending.by_signal) return {Verdict::kRE, {{FactKind::kExit, {ending.code}}}};
    const std::map<int, std::string> names{
        {SIGSEGV, "SIGSEGV"}, {SIGABRT, "SIGABRT"}, {SIGFPE, "SIGFPE"},  {SIGBUS, "SIGBUS"},
        {SIGILL, "SIGILL"},   {SIGTRAP, "SIGTRAP"}, {SIGKILL, "SIGKILL"}};
    const auto known = names.find(ending.code);
    const std::string name = known == names.end() ? std::to_string(ending.code) : known->second;
    return {Verdict::kRE, {{FactKind::kSignal, {name}}}};
}

Failure failure_of(Limit limit, const Request& request) {
    if (limit == Limit::kMemory) return {Verdict::kRE, {FactKind::kOutOfMemory}};
    if (limit == Limit::kOutput) return {Verdict::kRE, {FactKind::kTooMuchOutput}};
    return time_out(request.limit);
}

class ProcessConnection : public Connection {
public:
    explicit ProcessConnection(const Launch& launch)
        : job_(launch.job),
          process_(job_),
          meter_(process_.group()),
          watchdog_(launch.memory_limit, kOutputLimit) {}

    // False if the driver ends or stalls before it says `ready`.
    bool wait_until_ready(Run& run) {
        const Clock::time_point start = Clock::now();
        Seconds used{};
        while (process_.exchange() && used <= kLongestStart) {
            if (take_replies(process_.replies, run) > 0) return true;
            used += meter_.look().value_or(Seconds(0));
            check_backstop(start, job_.backstop, job_);
        }
        return false;
    }

    std::string end_and_take_output() { return process_.end().output; }

    std::size_t ask(const std::vector<Request>& requests, Run& run) override {
        for (const Request& request : requests) process_.requests += request.line + '\n';
        meter_.resume();
        std::size_t succeeded = 0;
        while (succeeded < requests.size() && !run.failure) {
            const bool many_are_waiting = requests.size() - succeeded > kLongQueue;
            succeeded += wait_for_replies(requests[succeeded], many_are_waiting, run);
        }
        // After a failure, the replies to the remaining requests would pass for later ones.
        if (succeeded + 1 < requests.size()) is_open_ = false;
        process_.collect_output();
        run.printed = std::exchange(process_.output, {});
        if (!is_open_) process_.end();
        return succeeded;
    }

    [[nodiscard]] bool is_open() const override { return is_open_; }

private:
    // Waits until this request succeeds or fails. Returns how many requests succeeded meanwhile,
    // since one read can bring many replies.
    std::size_t wait_for_replies(const Request& request, bool many_are_waiting, Run& run) {
        watchdog_.start_request(request.limit);
        const Clock::time_point start = Clock::now();
        while (true) {
            const bool is_running = process_.exchange(many_are_waiting);
            measure(run);
            const std::optional<Limit> limit = watchdog_.passed_limit();
            // A reply ends the count of time and output, but memory stays in use.
            if (limit != Limit::kMemory) {
                const std::size_t succeeded = take_replies(process_.replies, run);
                if (succeeded > 0 || run.failure) return succeeded;
            }
            if (limit == Limit::kMemory || (limit && is_running)) {
                run.failure = failure_of(*limit, request);
            } else if (!is_running) {
                run.failure = failure_of(process_.end());
            }
            if (run.failure) {
                is_open_ = false;
                return 0;
            }
            check_backstop(start, job_.backstop + 30 * request.limit, job_);
        }
    }

    void measure(Run& run) {
        watchdog_.add_output(std::exchange(process_.printed, 0));
        if (const std::optional<Seconds> time = meter_.look()) {
            run.time += *time;
            process_.charge(*time);
            watchdog_.add_time(*time);
            watchdog_.set_memory(meter_.memory());
        }
    }

    Job job_;
    Process process_;
    Meter meter_;
    Watchdog watchdog_;
    bool is_open_ = true;
};

class ProcessHost : public DriverHost {
public:
    explicit ProcessHost(Launch launch) : launch_(std::move(launch)) {}

    // None of the user's code runs before `ready`, so a failure to start is never the file's.
    std::unique_ptr<Connection> start(Prints prints, Run& run) override {
        Launch launch = launch_;
        std::string output;
        for (int tries = 1; tries <= kTriesToStart; ++tries) {
            // The last try keeps the output, for the error message.
            launch.job.muted = prints == Prints::kDiscarded && tries < kTriesToStart;
            auto connection = std::make_unique<ProcessConnection>(launch);
            if (connection->wait_until_ready(run)) return connection;
            output = connection->end_and_take_output();
        }
        throw MachineError(Trouble::kCannotStart,
                           {launch.job.arguments[0], output.substr(0, 1000)});
    }

    [[nodiscard]] bool load_undoes_earlier_calls() const override {
        return launch_.load_undoes_earlier_calls;
    }

private:
    Launch launch_;
};

}  // namespace

std::unique_ptr<DriverRunner> runner_for(Launch launch) {
    return std::make_unique<DriverRunner>(std::make_unique<ProcessHost>(std::move(launch)));
}

}  // namespace kit
