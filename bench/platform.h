// The things for which the benchmark asks the operating system.
#pragma once

#include <chrono>

namespace bench {

using Seconds = std::chrono::duration<double>;

Seconds cpu_time();

// The shortest stretch that cpu_time() measures well. Windows counts in steps of 16 ms.
Seconds shortest_timing();

// For the Korean lines. A Windows console expects its own code page unless it is told.
void print_in_utf8();

// Discards all output while it lives, so that a user's debug prints do not bury the results.
class Muted {
public:
    Muted();
    Muted(const Muted&) = delete;
    Muted& operator=(const Muted&) = delete;
    ~Muted();

private:
    int output_;
    int errors_;
};

}  // namespace bench
