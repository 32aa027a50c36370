// What the tests of the command share.
#pragma once

#include <string>

#include "helpers.h"
#include "process/folder.h"

namespace kit {

Places rooms_in(const std::string& text);  // by the kit's reader, 5x5 only

struct Result {
    int status = 0;  // 128 + the signal, if one ended it
    std::string out;
    std::string err;
};

// Runs shell commands in an empty folder, with `distancing` on the PATH and the repository in $KIT.
struct Shell {
    [[nodiscard]] Result run(const std::string& script) const;
    TemporaryFolder folder;
};

}  // namespace kit
