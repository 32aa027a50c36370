// Finds out whether a C++ file's answer depends on a variable that it never sets. No sanitizer sees
// that, so it takes two builds that differ only in what such variables start with.
#pragma once

#include <optional>
#include <vector>

#include "judge/builds.h"

namespace kit {

// Whether a diagnosis may run other calls than the failing one. With --on it may not.
enum class OtherCalls { kAllowed, kForbidden };

// Whether two builds end differently on the fault or on one of the first probes. The difference
// counts only if each build repeats its result in a new process.
bool builds_disagree(Tester one, Tester other, const Call& fault, OtherCalls other_calls);

// Needs a sanitized build. The compiler's `warnings` may supply the variable's name and line.
std::optional<Fact> find_unset_variable(Builds& builds, const Call& fault, OtherCalls other_calls,
                                        const std::vector<Fact>& warnings);

}  // namespace kit
