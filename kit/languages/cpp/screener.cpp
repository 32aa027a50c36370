#include "languages/cpp/screener.h"

#include <numeric>
#include <set>
#include <sstream>
#include <utility>

#include "edits/tokens.h"
#include "judge/tester.h"
#include "languages/cpp/build.h"
#include "languages/cpp/diagnostics.h"
#include "languages/cpp/launch.h"
#include "process/programs.h"

namespace kit {
namespace {

using Indexes = std::vector<std::size_t>;

constexpr std::string_view kPrefix = "distancing_edit_";  // of a copy's namespace and file name

std::string name_of_copy(std::size_t index) { return std::string(kPrefix) + std::to_string(index); }

// So that one copy's macros do not reach the next.
std::string undefine_macros(const std::string& source) {
    std::string text;
    for (const std::string_view directive : edits::directives_in(source)) {
        const std::vector<edits::Token> macro = edits::macro_in(directive);
        if (!macro.empty()) text.append("#undef ").append(macro[0].text).append("\n");
    }
    return text;
}

// One file with a `solution` that calls the copy which the driver's `source` request chose.
// Edits never touch preprocessor lines, so those of any copy can come first. They include the
// headers, and inside the namespaces the same #include lines then do nothing.
std::string joined_sources(const std::vector<std::string>& sources, const Indexes& chosen) {
    const std::string& any_copy = sources.at(chosen.at(0));
    const std::string undefines = undefine_macros(any_copy);
    std::ostringstream text;
    for (const std::string_view directive : edits::directives_in(any_copy))
        text << directive << '\n';
    text << undefines;

    for (const std::size_t index : chosen) {
        const std::string name = name_of_copy(index);
        text << "namespace " << name << " {\n"
             << "#line 1 \"" << name << "\"\n"
             << sources[index] << '\n'
             << undefines << "#define DISTANCING_NAMESPACE ::" << name << '\n'
             << "#include \"entry.h\"\n"
             << "std::vector<int> distancing_entry(distancing_places& rooms) {\n"
             << "    const auto answer = distancing_solve(rooms, 0);\n"
             << "    return std::vector<int>(std::begin(answer), std::end(answer));\n"
             << "}\n"
             << "}\n";
    }

    text << "#line 1 \"joined\"\n"
         << "#undef DISTANCING_CLASS_ONLY\n"
         << "extern int distancing_source;\n"
         << "std::vector<int> solution(std::vector<std::vector<std::string>> rooms) {\n";
    for (const std::size_t index : chosen) {
        text << "    if (distancing_source == " << index << ") return " << name_of_copy(index)
             << "::distancing_entry(rooms);\n";
    }
    text << "    return {};\n}\n";
    return text.str();
}

// The sources that a compiler's errors point at. A mere note may be about another one.
std::set<std::size_t> blamed_in(const std::string& output) {
    std::set<std::size_t> blamed;
    std::istringstream lines(output);
    for (std::string line; std::getline(lines, line);) {
        const bool is_error = line.contains(" error: ") || line.contains("required from") ||
                              line.contains("requested here");
        if (!is_error || !line.starts_with(kPrefix)) continue;
        blamed.insert(std::strtoul(&line[kPrefix.size()], nullptr, 10));
    }
    return blamed;
}

// -O0 compiles fastest. The cheap checks make a copy that is right only by luck fail early.
Arguments flags_for(const Toolchain& toolchain, Checks checks) {
    Arguments flags = Arguments{"-O0", "-w"} + toolchain.assertion_flags() +
                      toolchain.filling_flags(Checks::kSanitized);
    if (checks == Checks::kNone) return flags;
    return flags + Arguments{"-fsanitize=address,undefined", "-fno-sanitize-recover=all"};
}

class CppScreener : public Screener {
public:
    CppScreener(const std::string& users_path, const Toolchain& toolchain, Checks checks,
                const Arguments& needs, TimeAccount& account)
        : folder_(account),
          copy_{users_path, "", folder_, toolchain, needs},
          checks_(checks),
          flags_(flags_for(toolchain, checks)) {}

    void prepare(const std::vector<std::string>& sources) override {
        runners_.assign(sources.size(), nullptr);
        programs_ = 0;
        Indexes all(sources.size());
        std::ranges::iota(all, 0);
        build(sources, all);
    }

    Run run(std::size_t index, const Call& call, Seconds limit) override {
        if (!runners_.at(index)) {
            Run not_built;
            not_built.failure = {Verdict::kCE, {FactKind::kLinkError}};
            return not_built;
        }
        runners_[index]->choose_source(std::to_string(index));
        return runners_[index]->run({call}, State::kFresh, limit);
    }

private:
    // A source that does not compile or start must not sink the others. So after a failure this
    // tries again without those that the compiler blames, or if it blames none, with each half.
    void build(const std::vector<std::string>& sources, const Indexes& chosen) {
        if (chosen.empty()) return;
        const std::string program = folder_.path() / ("screened" + std::to_string(programs_++));
        folder_.write(kCppCopy, joined_sources(sources, chosen));
        const Ending compiled =
            compile_for_driver(copy_, flags_ + copy_.toolchain.all_errors_flags(), program + ".o");
        if (compiled.succeeded() && link_and_start(program, chosen)) return;

        const std::set<std::size_t> blamed = blamed_in(compiled.output);
        Indexes others;
        for (const std::size_t index : chosen) {
            if (!blamed.contains(index)) others.push_back(index);
        }
        if (others.size() < chosen.size()) {
            build(sources, others);
        } else if (chosen.size() > 1) {
            const auto middle = chosen.begin() + static_cast<std::ptrdiff_t>(chosen.size() / 2);
            build(sources, {chosen.begin(), middle});
            build(sources, {middle, chosen.end()});
        }
    }

    bool link_and_start(const std::string& program, const Indexes& chosen) {
        if (!link_with_driver(copy_, flags_, program + ".o", program).succeeded()) return false;
        const std::shared_ptr<DriverRunner> runner = runner_for(
            checks_ == Checks::kNone ? plain_launch(folder_, program)
                                     : sanitized_launch(folder_, program, checks_, Symbols::kOff));
        try {
            // With no source chosen, this runs only the initialisers of all their globals.
            if (runner->run({example_call()}, State::kFresh, Seconds(1)).failure) return false;
        } catch (const MachineError& error) {
            if (error.trouble.kind == Trouble::kCannotStart) return false;
            throw;
        }
        for (const std::size_t index : chosen) runners_[index] = runner;
        return true;
    }

    BuildFolder folder_;
    CppCopy copy_;
    Checks checks_;
    Arguments flags_;
    int programs_ = 0;
    std::vector<std::shared_ptr<DriverRunner>> runners_;  // null for one that did not build
};

}  // namespace

std::unique_ptr<Screener> make_cpp_screener(const std::string& users_path,
                                            const Toolchain& toolchain, Checks checks,
                                            const Arguments& needs, TimeAccount& account) {
    return std::make_unique<CppScreener>(users_path, toolchain, checks, needs, account);
}

}  // namespace kit
