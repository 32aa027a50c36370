// The conversation with a language's driver: when to start one, load the file and call it.
// The command and the page share it, and differ only in their DriverHost.
#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "judge/runner.h"

namespace kit {

struct Request {
    std::string line;  // see protocol.h
    Seconds limit;
};

// The way to one running driver, which ends with this object.
class Connection {
public:
    virtual ~Connection() = default;

    // Adds the replies to `run`, up to the first failure, and sets what was printed meanwhile.
    // Returns how many requests succeeded.
    virtual std::size_t ask(const std::vector<Request>& requests, Run& run) = 0;

    // False once the driver has ended, or can no longer be used.
    [[nodiscard]] virtual bool is_open() const = 0;
};

enum class Prints { kDiscarded, kKept };

class DriverHost {
public:
    virtual ~DriverHost() = default;

    // Notes that the driver sends as it starts go to `run`.
    virtual std::unique_ptr<Connection> start(Prints prints, Run& run) = 0;

    // From now on a new driver must see nothing of earlier ones. Processes never do, but the page
    // lets drivers share a worker until it is told this, since a new one takes seconds.
    virtual void isolate_drivers() {}

    // See Runner.
    [[nodiscard]] virtual bool can_repeat_timeouts() const { return true; }

    // False for C++, whose driver protects only the one call that follows a `load`.
    [[nodiscard]] virtual bool load_undoes_earlier_calls() const { return true; }
};

class DriverRunner : public Runner {
public:
    explicit DriverRunner(std::unique_ptr<DriverHost> host) : host_(std::move(host)) {}

    Run run(const std::vector<Call>& calls, State state, Seconds limit) override;
    void restart() override;
    [[nodiscard]] bool can_repeat_timeouts() const override { return host_->can_repeat_timeouts(); }

    // For screening: later runs are of the source that this text stands for. See protocol.h.
    void choose_source(const std::string& text);

private:
    Run run_in_new_driver(const Call& call, Seconds limit);
    Run run_in_shared_driver(const std::vector<Call>& calls, State state, Seconds limit);
    [[nodiscard]] bool can_reuse_driver(State state) const;

    std::unique_ptr<DriverHost> host_;
    std::unique_ptr<Connection> shared_driver_;  // lives from run to run
    bool has_kept_state_ = false;
    std::string chosen_source_;
    std::string drivers_source_;  // what the shared driver was last told
};

}  // namespace kit
