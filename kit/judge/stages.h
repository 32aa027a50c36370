// The calls that a submission is given.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

#include "judge/runner.h"

namespace kit {

// First the example in its five rotations, twice. Then a call from each stage in turn, so that a
// search that stops early has still seen every stage, and the small stages are soon complete.
class Stages {
public:
    static constexpr std::size_t kExampleCalls = 10;

    explicit Stages(std::uint64_t seed);
    // At least `count`, if there are that many. They are made when they are first asked for.
    const std::vector<Call>& first(std::size_t count);

    struct Stage {
        std::size_t calls;
        std::function<Call(std::size_t)> call;
    };

private:
    std::vector<Stage> stages_;
    std::size_t round_ = 0;
    std::vector<Call> calls_;
};

// The probes: the fixed calls on which a submission is compared with the known mistakes.
const std::vector<Call>& probes();

}  // namespace kit
