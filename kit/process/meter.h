// Measures the time and memory of a process group, in a way that a busy machine does not affect.
#pragma once

#include "process/process.h"

namespace kit {

class Meter {
public:
    explicit Meter(pid_t group) : group_(group) {}

    // Looks again, unless it has just done so. Returns the group's own time since the last look:
    // CPU time, and time that it chose to sleep, but never time spent waiting for a processor.
    // Where there is no /proc, as on macOS, it is wall time and memory is not seen.
    std::optional<Seconds> look();
    void resume();  // time since the last look was spent waiting for us, and is dropped
    [[nodiscard]] std::size_t memory() const { return memory_; }  // of the largest process

private:
    pid_t group_;
    Clock::time_point last_ = Clock::now();
    Clock::time_point next_ = last_;
    Seconds cpu_time_{};
    bool was_asleep_ = false;
    std::size_t memory_ = 0;
};

}  // namespace kit
