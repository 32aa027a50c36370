// The lines that end a benchmark run, and answer "which one should I write?".
#pragma once

#include <string>
#include <vector>

namespace bench {

struct CallTime {
    std::string name;  // "mine" is the user's file
    double nanoseconds;
    double ratio;  // to the canonical, timed in turn
};

// In English, then in Korean. Empty if fewer than two were timed.
std::string conclusion(std::vector<CallTime> times);

}  // namespace bench
