#include "languages/cpp/runners.h"

#include <algorithm>
#include <array>
#include <future>
#include <list>
#include <utility>

#include "edits/uninitialized.h"
#include "languages/cpp/build.h"
#include "languages/cpp/diagnostics.h"
#include "languages/cpp/launch.h"
#include "languages/cpp/screener.h"
#include "process/programs.h"

namespace kit {
namespace {

struct Sanitizers {
    const char* flag;
    std::optional<FactKind> warning;  // if these are the best that the machine has
};
constexpr std::array<Sanitizers, 3> kStrongestFirst{{{"-fsanitize=address,undefined", {}},
                                                     {"-fsanitize=undefined", FactKind::kNoAsan},
                                                     {"-w", FactKind::kNoSanitizers}}};

// Calls every crash UB, except running out of memory.
class SanitizedRunner : public Runner {
public:
    SanitizedRunner(const BuildFolder& folder, const std::string& program, Checks checks)
        : without_lines_(runner_for(sanitized_launch(folder, program, checks, Symbols::kOff))),
          with_lines_(runner_for(sanitized_launch(folder, program, checks, Symbols::kOn))) {}

    Run run(const std::vector<Call>& calls, State state, Seconds limit) override {
        // Looking up line numbers is slow, so it is done only where the report will be read.
        Runner& runner = state == State::kNewProcess ? *with_lines_ : *without_lines_;
        Run run = runner.run(calls, state, limit);
        if (run.failure && run.failure->verdict == Verdict::kRE) {
            read_sanitizer_report(run.printed, *run.failure);
        }
        return run;
    }

    void restart() override { without_lines_->restart(); }

private:
    static void read_sanitizer_report(const std::string& output, Failure& failure) {
        Fact& cause = failure.facts[0];
        if (output.contains("Sanitizer: out of memory")) {
            cause = FactKind::kOutOfMemory;
        }
        if (cause.kind == FactKind::kOutOfMemory) return;
        failure.verdict = Verdict::kUB;
        cause.line = line_in_report(output);
        cause = sanitizer_error_in(output).value_or(cause);
    }

    std::unique_ptr<Runner> without_lines_;
    std::unique_ptr<Runner> with_lines_;
};

// Visual Studio allows it. Other compilers take it only under another name.
bool has_void_main(const std::string& source) {
    const std::vector<edits::Token> tokens = edits::tokenize(source, Syntax::kCpp);
    const auto are_void_main = [](const edits::Token& one, const edits::Token& next) {
        return one.is("void") && next.is("main");
    };
    return std::ranges::adjacent_find(tokens, are_void_main) != tokens.end();
}

std::optional<std::string> compile_sanitized(const CppCopy& copy, const Sanitizers& sanitizers,
                                             Checks checks, const Arguments& needs) {
    // -O0 compiles fastest, and keeps every read that the source makes.
    const Arguments flags =
        Arguments{"-O0", "-g1", "-w", sanitizers.flag, "-fno-sanitize-recover=all"} + needs +
        copy.toolchain.assertion_flags() + copy.toolchain.filling_flags(checks);
    return build_with(copy, flags, checks == Checks::kZeroed ? "zeroed" : "sanitized");
}

// One source text in its folder, and the programs that are built from it.
class CppSource {
public:
    CppSource(const Build& build, const std::string& users_path, const Toolchain& toolchain,
              TimeAccount& account)
        : folder_(account), copy_{users_path, build.source, folder_, toolchain} {
        folder_.write(kCppCopy, build.source);
        for (const std::string& header : build.added_headers) {
            copy_.flags.insert(copy_.flags.end(), {"-include", header});
        }
        if (has_void_main(build.source))
            copy_.flags.push_back(std::string("-Dmain=") + kRenamedMain);
        // Nearly every file needs the sanitized build too, so it compiles on another core now.
        early_program_ = std::async(std::launch::async, [this] {
            return compile_sanitized(copy_, kStrongestFirst[0], Checks::kSanitized, {});
        });
        plain_ = build_plain(copy_);
    }

    [[nodiscard]] const std::string& text() const { return copy_.source; }
    [[nodiscard]] const Arguments& needs() const { return plain_.needs; }

    std::unique_ptr<Runner> plain_runner(std::vector<Fact>& warnings) const {
        if (plain_.failure) return std::make_unique<FailedBuild>(*plain_.failure);
        warnings.insert(warnings.end(), plain_.notes.begin(), plain_.notes.end());
        const Launch launch = plain_launch(folder_, plain_.program);
        const bool user_sanitizes = copy_.toolchain.user_flags_hold("sanitize");
        return runner_for(user_sanitizes ? with_room_for_asan(launch) : launch);
    }

    // With the strongest sanitizers that work on this machine.
    std::unique_ptr<Runner> sanitized_runner(std::vector<Fact>& warnings) {
        const std::optional<std::string> early_program = early_program_.get();
        for (const Sanitizers& sanitizers : kStrongestFirst) {
            const bool is_built = &sanitizers == kStrongestFirst.data() && plain_.needs.empty();
            const std::optional<std::string> program =
                is_built ? early_program
                         : compile_sanitized(copy_, sanitizers, Checks::kSanitized, plain_.needs);
            if (std::unique_ptr<Runner> runner = try_to_start(program, Checks::kSanitized)) {
                working_sanitizers_ = &sanitizers;
                sanitized_program_ = program;
                if (sanitizers.warning) warnings.emplace_back(*sanitizers.warning);
                return runner;
            }
        }
        warnings.emplace_back(FactKind::kChecksSkipped);
        return nullptr;
    }

    // Null unless there is a sanitized build to compare it with.
    [[nodiscard]] std::unique_ptr<Runner> zeroed_runner() {
        if (working_sanitizers_ == nullptr) return nullptr;
        if (copy_.toolchain.filling_flags(Checks::kZeroed).empty()) return nullptr;
        const edits::Outline code(copy_.source, Syntax::kCpp);
        const bool needs_compile = code.statements().empty() ||
                                   has_fact(plain_.notes, FactKind::kMaybeUnset) ||
                                   !edits::find_uninitialized_variables(code).empty();
        // Filling the heap with zeros is a run-time option of ASan.
        if (!needs_compile) return try_to_start(sanitized_program_, Checks::kZeroed);

        // GCC's pattern for a bool is false, so zero would make no difference there.
        const CppCopy copy{copy_.users_path, edits::initialize_bools_to_true(code),
                           zeroed_directory_.emplace(folder_.account()), copy_.toolchain,
                           copy_.flags};
        copy.folder.write(kCppCopy, copy.source);
        return try_to_start(
            compile_sanitized(copy, *working_sanitizers_, Checks::kZeroed, plain_.needs),
            Checks::kZeroed);
    }

private:
    // Null if there is no program, or if it does not start.
    [[nodiscard]] std::unique_ptr<Runner> try_to_start(const std::optional<std::string>& program,
                                                       Checks checks) const {
        if (!program) return nullptr;
        auto runner = std::make_unique<SanitizedRunner>(folder_, *program, checks);
        try {
            runner->run({}, State::kFresh, {});
        } catch (const MachineError& error) {
            if (error.trouble.kind == Trouble::kCannotStart) return nullptr;
            throw;
        }
        return runner;
    }

    BuildFolder folder_;
    CppCopy copy_;
    std::shared_future<std::optional<std::string>> early_program_;
    CppBuild plain_;
    const Sanitizers* working_sanitizers_ = nullptr;
    std::optional<std::string> sanitized_program_;  // built with those
    std::optional<BuildFolder> zeroed_directory_;
};

class CppFactory : public RunnerFactory {
public:
    CppFactory(std::string path, const Toolchain& toolchain)
        : path_(std::move(path)), toolchain_(toolchain) {}

    std::unique_ptr<Runner> build(const Build& build, std::vector<Fact>& warnings) override {
        // The builds with checks go on from the plain build of the same text, which comes first.
        const bool is_new = build.checks == Checks::kNone || sources_.empty() ||
                            sources_.back().text() != build.source;
        if (is_new) sources_.emplace_back(build, path_, toolchain_, account_);
        CppSource& source = sources_.back();
        if (build.checks == Checks::kNone) return source.plain_runner(warnings);
        if (build.checks == Checks::kSanitized) return source.sanitized_runner(warnings);
        return source.zeroed_runner();
    }

    std::unique_ptr<Screener> make_screener(Checks checks) override {
        const Arguments needs = sources_.empty() ? Arguments{} : sources_.front().needs();
        return make_cpp_screener(path_, toolchain_, checks, needs, account_);
    }

    Seconds time_used() override { return account_.total(); }

private:
    TimeAccount account_;
    std::string path_;
    const Toolchain& toolchain_;
    std::list<CppSource> sources_;
};

}  // namespace

std::unique_ptr<RunnerFactory> make_cpp_factory(const std::string& path, SharedTools& tools) {
    return std::make_unique<CppFactory>(path, tools.toolchain());
}

}  // namespace kit
