// A wrong file's answers to the fixed probe calls, and what they show.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "judge/tester.h"

namespace kit {

// Runs each probe once, and only when it is asked for.
class ProbeTrials {
public:
    explicit ProbeTrials(Tester tester);

    // Null if the time has run out.
    const Trial* at(std::size_t index);

    // Among those that have been run: the first that crashed or hung.
    [[nodiscard]] std::optional<Trial> first_failure() const;

private:
    Tester tester_;
    std::vector<Trial> trials_;
};

// If the file gives just one answer, 0 or 1, for every room of the fault and of every probe.
std::optional<Fact> constant_answer(ProbeTrials& trials, const Trial& fault);

}  // namespace kit
