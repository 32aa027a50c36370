// The limits and options under which a built C++ program runs.
#pragma once

#include <string>

#include "judge/factory.h"
#include "languages/process_host.h"
#include "languages/submission.h"

namespace kit {

// Whether a sanitizer looks up the line numbers for its report, which is slow.
enum class Symbols { kOff, kOn };

Launch plain_launch(const BuildFolder& folder, const std::string& program);
Launch sanitized_launch(const BuildFolder& folder, const std::string& program, Checks checks,
                        Symbols symbols);

// ASan reserves terabytes of address space, and needs more memory and larger stack frames.
Launch with_room_for_asan(Launch launch);

}  // namespace kit
