// Looks for one small edit that makes a wrong file right.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>

#include "edits/edit.h"
#include "judge/judge.h"

namespace kit {

constexpr Seconds kFixBudget{60};

struct Fix {
    Edit edit;
    std::string source;  // with the edit
    std::size_t rooms_tested;
};

struct FixSearch {
    std::optional<Fix> fix;
    std::size_t edits_tried = 0;
    bool gave_up = false;  // the time ran out before the edits did
};

// For a fault that no small edit could mend.
std::optional<FactKind> why_no_edits(const Report& report);
bool can_look_for_fix(const Judgement& judgement);

using FixProgress = std::function<void(std::size_t tried, std::size_t edits)>;

// Tries the likeliest edits first, and stops at the first that the full search accepts.
// The budget is in the factory's time.
FixSearch look_for_fix(RunnerFactory& factory, const Source& source, const JudgeSettings& settings,
                       const Judgement& judgement, const FixProgress& progress,
                       Seconds budget = kFixBudget);

}  // namespace kit
