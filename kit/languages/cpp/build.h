// Builds a user's C++ file, and tells the file's faults from the machine's.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "languages/submission.h"

namespace kit {

constexpr const char* kRenamedMain = "distancing_own_main";

// A source text that lies in `folder` under the name kCppCopy.
struct CppCopy {
    std::string users_path;
    std::string source;
    const BuildFolder& folder;
    const Toolchain& toolchain;
    Arguments flags = {};  // for every compile of it

    [[nodiscard]] Ending compile(const Arguments& more_flags) const;
};

struct CppBuild {
    std::string program;
    std::optional<Failure> failure;  // then there is no program
    std::vector<Fact> notes;
    Arguments needs;  // flags without which this file does not build
};

Ending compile_for_driver(const CppCopy& copy, const Arguments& flags, const std::string& object);
Ending link_with_driver(const CppCopy& copy, const Arguments& flags, const std::string& object,
                        const std::string& program);

// At -O2, as Programmers does.
CppBuild build_plain(const CppCopy& copy);

// Returns the program, or nothing if it does not build with these flags.
std::optional<std::string> build_with(const CppCopy& copy, const Arguments& flags,
                                      const std::string& name);

}  // namespace kit
