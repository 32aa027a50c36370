// Runs a language's driver in a process, under limits. All four languages use it.
#pragma once

#include <cstddef>
#include <memory>

#include "judge/conversation.h"
#include "process/process.h"

namespace kit {

struct Launch {
    Job job;
    std::size_t memory_limit = 1024 * kMiB;  // resident
    bool load_undoes_earlier_calls = true;
};

std::unique_ptr<DriverRunner> runner_for(Launch launch);

}  // namespace kit
