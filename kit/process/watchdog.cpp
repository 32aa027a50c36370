#include "process/watchdog.h"

namespace kit {

void Watchdog::start_request(Seconds time_limit) {
    time_limit_ = time_limit;
    time_ = {};
    output_ = 0;
    was_measured_ = false;
}

void Watchdog::add_time(Seconds since_last_measurement) {
    if (was_measured_) time_ += since_last_measurement;
    was_measured_ = true;
}

std::optional<Limit> Watchdog::passed_limit() const {
    if (memory_ > memory_limit_) return Limit::kMemory;
    if (output_ > output_limit_) return Limit::kOutput;
    if (time_ > time_limit_) return Limit::kTime;
    return std::nullopt;
}

}  // namespace kit
