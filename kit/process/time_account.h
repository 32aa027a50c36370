// Adds up the CPU time of many processes, such as all those that one file causes.
#pragma once

#include <atomic>
#include <chrono>
#include <ctime>

#include "common/seconds.h"

namespace kit {

// Several threads may add to it at once.
class TimeAccount {
public:
    void add(Seconds time) {
        microseconds_ += std::chrono::duration_cast<std::chrono::microseconds>(time).count();
    }

    // The calling thread's own CPU time counts too, so only a difference of two totals means
    // anything.
    [[nodiscard]] Seconds total() const {
        timespec own{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &own);
        return std::chrono::microseconds(microseconds_.load()) + std::chrono::seconds(own.tv_sec) +
               std::chrono::nanoseconds(own.tv_nsec);
    }

private:
    std::atomic<long long> microseconds_{0};
};

}  // namespace kit
