#include "languages/cpp/toolchain.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "process/programs.h"

namespace kit {

bool passed_cpu_limit(const Ending& compiler) {
    return !compiler.succeeded() && compiler.cpu_time > Seconds(kCompileSeconds - 1);
}

Toolchain::Toolchain(std::filesystem::path drivers)
    : drivers_(std::move(drivers)),
      compiler_(find_command("CXX", {"c++", "g++", "clang++"})),
      user_flags_(words_of("CXXFLAGS")) {
    const Arguments probe{"-E", "-dM", "-x", "c++", drivers_ / "macros.h"};
    Ending macros = compile(probe);
    if (!macros.succeeded()) {
        standard_ = "-std=c++17";
        macros = compile(probe);
    }
    require(macros);
    macros_ = macros.output;
    if (macro("__GNUC__") >= 10 || macro("__clang_major__") >= 13) {
        default_flags_.emplace_back("-fno-finite-loops");  // or an infinite loop may be deleted
    }
    driver_ = std::async(std::launch::async, [this] {
        return compile({"-w", "-O0", "-c", drivers_ / "driver.cpp", "-o", drivers_ / "driver.o"});
    });
}

Ending Toolchain::compile(const Arguments& flags) const {
    // Link-time optimisation may reorder static initialisers, and the driver's must be last.
    Job job{compiler_ + Arguments{standard_} + default_flags_ + user_flags_ +
            Arguments{"-fno-lto"} + flags};
    // A killed compiler leaves temporary files, so they go into our folder. Its messages are
    // parsed, so they must be English.
    job.environment = {"TMPDIR=" + drivers_.string(), "LC_ALL=C.UTF-8", "LANGUAGE="};
    job.cpu_seconds = kCompileSeconds;
    job.address_limit = 4096 * kMiB;
    return run_to_end(job);
}

Ending Toolchain::link(const Arguments& flags, const std::string& object,
                       const std::string& program) const {
    require(std::shared_future(driver_).get());  // each thread needs its own copy
    return compile(flags + Arguments{object, drivers_ / "driver.o", "-pthread", "-o", program});
}

void Toolchain::require_working(const std::filesystem::path& folder) const {
    require(compile({"-w", "-O0", "-iquote", drivers_ / "right", "-c", drivers_ / "adapter.cpp",
                     "-o", folder / "right.o"}));
    require(link({}, folder / "right.o", folder / "right"));
}

void Toolchain::require(const Ending& ending) const {
    if (!ending.succeeded())
        throw MachineError(Trouble::kBadCompiler, {compiler_[0], ending.output.substr(0, 1000)});
}

Arguments Toolchain::warning_flags() const {
    // Under the user's -Werror, asking for more warnings would make more errors.
    if (user_flags_hold("-Werror")) return {"-Wreturn-type"};
    if (macro("__clang_major__") > 0) return {"-Wall", "-Wconditional-uninitialized"};
    return {"-Wall"};
}

Arguments Toolchain::all_errors_flags() const {
    if (macro("__clang_major__") > 0) return {"-ferror-limit=0", "-fno-caret-diagnostics"};
    return {"-fno-diagnostics-show-caret"};
}

Arguments Toolchain::assertion_flags() const {
    const int libcxx = macro("_LIBCPP_VERSION");
    if (libcxx == 0) return {"-D_GLIBCXX_ASSERTIONS"};
    if (libcxx < 150'000) return {"-D_LIBCPP_DEBUG=0"};
    if (libcxx < 180'000) return {"-D_LIBCPP_ENABLE_ASSERTIONS=1"};
    return {"-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG"};  // the others only trap
}

// No sanitizer sees a variable that is uninitialized, but what is in it often changes the answer.
Arguments Toolchain::filling_flags(Checks checks) const {
    const int clang = macro("__clang_major__");
    if (macro("__GNUC__") < 12 && clang < 8) return {};
    if (checks == Checks::kSanitized) return {"-ftrivial-auto-var-init=pattern"};
    Arguments flags{"-ftrivial-auto-var-init=zero"};
    if (clang > 0 && clang < 16)
        flags.emplace_back(
            "-enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang");
    return flags;
}

bool Toolchain::user_flags_hold(const char* text) const {
    return std::ranges::any_of(user_flags_,
                               [&](const std::string& flag) { return flag.contains(text); });
}

int Toolchain::macro(const std::string& name) const {
    const std::string definition = "#define " + name + " ";
    const std::size_t found = macros_.find(definition);
    return found == std::string::npos ? 0 : std::atoi(&macros_[found + definition.size()]);
}

}  // namespace kit
