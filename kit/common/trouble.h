// What can go wrong with the machine, as opposed to the file that is judged.
#pragma once

#include <exception>
#include <utility>

#include "common/finding.h"

namespace kit {

enum class Trouble {
    kNoProgram,
    kMissingPackage,
    kBadVariable,
    kBadCompiler,
    kBuildFailed,
    kCannotStart,
    kStalled,
    kNoFolder,
    kCannotWrite,
    kNoOutput,
    kNoProcess
};

// The machine's fault, which is never a file's verdict.
struct MachineError : std::exception {
    explicit MachineError(Trouble kind, Details details = {}) : trouble(kind, std::move(details)) {}
    Finding<Trouble> trouble;
};

}  // namespace kit
