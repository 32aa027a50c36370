// Finds the known mistakes that answer exactly as a submission does.
#pragma once

#include <vector>

#include "approaches/mistakes.h"
#include "judge/probes.h"

namespace kit {

// Those that agree with the file on its fault, and on each probe that it answers.
std::vector<Match> matching_mistakes(ProbeTrials& trials, const Trial& fault);

// Drops each one that gives another answer than this trial got.
void keep_agreeing(std::vector<Match>& matches, const Trial& trial);

}  // namespace kit
