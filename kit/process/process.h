// Runs a program under limits, with no shell and empty input, and leaves nothing of it running.
#pragma once

#include <sys/types.h>

#include <array>
#include <chrono>
#include <cstddef>
#include <exception>
#include <optional>
#include <string>
#include <vector>

#include "common/seconds.h"
#include "common/trouble.h"
#include "process/time_account.h"

namespace kit {

using Clock = std::chrono::steady_clock;
using Arguments = std::vector<std::string>;

constexpr std::size_t kMiB = std::size_t{1} << 20;

struct Job {
    Arguments arguments;
    Arguments environment = {};     // NAME=value, on top of this process's
    std::string folder = {};        // to run in; empty for this process's
    std::size_t address_limit = 0;  // 0 for none, here and below
    std::size_t stack_limit = 0;
    unsigned cpu_seconds = 0;
    Seconds backstop{600};  // of wall time; passing it is the machine's trouble
    bool muted = false;
    TimeAccount* account = nullptr;  // is charged with its CPU time
};

struct Ending {
    bool by_signal = false;
    int code = 0;  // the exit status or the signal
    Seconds cpu_time{};
    std::string output = {};

    [[nodiscard]] bool succeeded() const { return !by_signal && code == 0; }
};

// The leader of a new process group, which ends with this object. It reads `requests` from
// descriptor 3, and writes `replies` to descriptor 4.
class Process {
public:
    explicit Process(const Job& job);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process() { end(); }

    // Sends requests and reads replies and output, waiting briefly for some. False once the program
    // has ended.
    bool exchange(bool expects_many_replies = false);
    void collect_output();  // all that has been printed so far
    Ending end();           // kills what is left
    // Charges the job's account now, for time that would otherwise be charged only at the end.
    void charge(Seconds time);
    [[nodiscard]] pid_t group() const { return pid_; }

    std::string requests;
    std::string replies;
    std::string output;  // both streams; of a long one, the start and the end
    std::size_t printed = 0;

private:
    struct Pipe {
        std::array<int, 2> ends{-1, -1};
        Pipe() = default;
        Pipe(const Pipe&) = delete;
        Pipe& operator=(const Pipe&) = delete;
        ~Pipe();
        void open();
    };
    Pipe requests_, replies_, output_;
    pid_t pid_ = -1;
    TimeAccount* account_;
    Seconds charged_{};
};

// Throws MachineError once that much wall time has passed.
void check_backstop(Clock::time_point since, Seconds backstop, const Job& job);

Ending run_to_end(const Job& job);

// Thrown by a Process once a caught signal has arrived.
struct Interrupted : std::exception {};

// While one exists, a signal such as Ctrl-C makes every Process throw Interrupted, so that
// destructors can clean up. Its own destructor then raises the signal again.
class SignalGuard {
public:
    SignalGuard();
    SignalGuard(const SignalGuard&) = delete;
    SignalGuard& operator=(const SignalGuard&) = delete;
    ~SignalGuard();
};

}  // namespace kit
