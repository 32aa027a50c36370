// Decides whether a process has passed a limit on the request at hand. It is told what the process
// uses, and never looks at one itself.
#pragma once

#include <cstddef>
#include <optional>

#include "common/seconds.h"

namespace kit {

enum class Limit { kMemory, kOutput, kTime };

class Watchdog {
public:
    Watchdog(std::size_t memory_limit, std::size_t output_limit)
        : memory_limit_(memory_limit), output_limit_(output_limit) {}

    // Time and output count from zero again.
    void start_request(Seconds time_limit);

    // The first measurement of a request is left out, since it also covers earlier requests.
    void add_time(Seconds since_last_measurement);
    void add_output(std::size_t bytes) { output_ += bytes; }
    void set_memory(std::size_t bytes) { memory_ = bytes; }

    [[nodiscard]] std::optional<Limit> passed_limit() const;

private:
    std::size_t memory_limit_;
    std::size_t output_limit_;
    Seconds time_limit_{};
    std::size_t memory_ = 0;
    std::size_t output_ = 0;
    Seconds time_{};
    bool was_measured_ = false;
};

}  // namespace kit
