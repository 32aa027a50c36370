// The user's C++ compiler, from CXX and CXXFLAGS.
#pragma once

#include <filesystem>
#include <future>
#include <string>

#include "judge/factory.h"
#include "process/process.h"

namespace kit {

constexpr unsigned kCompileSeconds = 30;  // of CPU time

bool passed_cpu_limit(const Ending& compiler);

class Toolchain {
public:
    explicit Toolchain(std::filesystem::path drivers);

    // `flags` come after the user's own, and so win.
    [[nodiscard]] Ending compile(const Arguments& flags) const;
    [[nodiscard]] Ending link(const Arguments& flags, const std::string& object,
                              const std::string& program) const;

    // Before a file is blamed for a failed build: throws unless a right one builds in `folder`.
    void require_working(const std::filesystem::path& folder) const;

    [[nodiscard]] Arguments warning_flags() const;
    [[nodiscard]] Arguments all_errors_flags() const;  // briefly, and with no limit on their number
    [[nodiscard]] Arguments assertion_flags() const;
    [[nodiscard]] Arguments filling_flags(Checks checks) const;  // none if it cannot fill variables
    [[nodiscard]] bool has_libcxx() const { return macro("_LIBCPP_VERSION") > 0; }
    [[nodiscard]] bool is_cpp20() const { return macro("__cplusplus") > 201703; }
    [[nodiscard]] bool user_flags_hold(const char* text) const;
    [[nodiscard]] const std::filesystem::path& drivers() const { return drivers_; }

private:
    [[nodiscard]] int macro(const std::string& name) const;
    void require(const Ending& ending) const;

    std::filesystem::path drivers_;
    Arguments compiler_;
    Arguments user_flags_;
    std::string standard_ = "-std=c++20";
    // With CXXFLAGS=-O0, libstdc++ would assert in the build that stands for Programmers' too.
    Arguments default_flags_{"-O2", "-D_GLIBCXX_NO_ASSERTIONS"};
    std::string macros_;
    std::shared_future<Ending> driver_;  // compiled in the background, while the first file is
};

}  // namespace kit
