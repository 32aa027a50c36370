// From a confirmed fault to what the report says of it.
#pragma once

#include "judge/builds.h"
#include "judge/judge.h"
#include "judge/unset.h"

namespace kit {

// For a call that fails in the plain build.
void diagnose(Builds& builds, const Trial& fault, OtherCalls other_calls, Report& report);

// For a call that fails only in the sanitized build.
void diagnose_undefined(Builds& builds, const Trial& fault, OtherCalls other_calls, Report& report);

}  // namespace kit
