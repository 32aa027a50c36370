// Says what a file gets wrong, and guesses nothing: each fact comes from calls that were run.
#pragma once

#include <optional>
#include <vector>

#include "judge/tester.h"

namespace kit {

// What is wrong with this one call, beyond any crash. It runs nothing.
std::vector<Fact> describe_call(const Trial& fault);

struct Symptom {
    Trial example;  // the given fault, or one with fewer people
    std::vector<Fact> facts;
    std::optional<Trial> failure;  // a crash or a hang on rooms with one or two people
};

// The simplest kind of input that gets a wrong answer. Where no short sentence is true, or the
// file is too slow to tell, the facts only describe the example.
Symptom find_symptom(Tester tester, const Trial& wrong_answer);

}  // namespace kit
