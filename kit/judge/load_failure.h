// What a report says of a file that fails while it loads: where it failed, and what to do.
#pragma once

#include "judge/judge.h"

namespace kit {

// Adds the top-level line from the stack trace. Unless there is a second report, it also adds the
// advice to delete what may be test code. Does nothing to the report on a file that loaded.
void explain_load_failure(const Source& source, bool has_second_report, Report& report);

}  // namespace kit
