// Weeds out edited copies cheaply: most fail on the first or the second call.
#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <vector>

#include "judge/judge.h"

namespace kit {

// Tells the tester what the original's report found out about loading the file.
void prepare_for_edits_of(const Report& original, Tester& tester);

class Screening {
public:
    // `report` is the original's, and has a counterexample.
    Screening(RunnerFactory& factory, Source original, const Report& report);

    // These take the place of any earlier ones.
    void prepare(const std::vector<std::string>& sources);

    // Runs one of them on the calls that earlier ones failed, and then on some hundred more.
    bool passes(std::size_t index);

    // Later sources are given this call early.
    void learn(const Call& call);

private:
    void choose_screener(std::vector<std::string> sources);
    void send_to_screener(std::vector<std::string> sources);
    Trial attempt(std::size_t index, const Call& call);

    RunnerFactory& factory_;
    Source original_;
    const Report& report_;
    std::optional<int> most_steps_;
    std::unique_ptr<Screener> screener_;  // chosen with the first batch
    std::vector<Call> first_calls_;
};

}  // namespace kit
