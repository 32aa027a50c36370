#include "languages/cpp/build.h"

#include <future>

#include "languages/cpp/compile_errors.h"
#include "languages/cpp/diagnostics.h"
#include "process/programs.h"

namespace kit {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t kSpaceToLink = 16 * kMiB;

// The user's text alone, and the text joined to the driver.
std::string source_file(const CppCopy& copy) { return copy.folder.path() / kCppCopy; }
std::string adapter_file(const CppCopy& copy) { return copy.toolchain.drivers() / "adapter.cpp"; }

// It writes nothing, so a full disk cannot make it fail.
Ending check_syntax(const CppCopy& copy, const std::string& file, const Arguments& flags = {}) {
    return copy.compile(flags + Arguments{"-fsyntax-only", file});
}

bool ran_out_of_space(const CppCopy& copy, const Ending& step) {
    return fs::space(copy.folder.path()).available < kSpaceToLink ||
           step.output.contains("File size limit exceeded");
}

void replace_all(std::string& text, const std::string& from, const std::string& to) {
    for (std::size_t at = text.find(from); at != std::string::npos;
         at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
}

// A compiler's message with the user's name for the file, and no temporary folder.
std::string with_users_path(const CppCopy& copy, std::string message) {
    replace_all(message, source_file(copy), copy.users_path);
    replace_all(message, copy.folder.path() / "", "");
    replace_all(message, kRenamedMain, "main");
    return message;
}

bool compiles_with_headers(const CppCopy& copy, const Arguments& headers) {
    if (headers.empty()) return false;
    const bool is_included = copy.source.contains("<" + headers[0] + ">");
    Arguments flags;
    for (const std::string& header : headers) flags.insert(flags.end(), {"-include", header});
    return !is_included && check_syntax(copy, source_file(copy), flags).succeeded();
}

Failure compile_error(const CppCopy& copy, const std::string& output) {
    std::vector<Fact> errors = parse_compile_errors(output);
    if (errors.empty()) throw MachineError(Trouble::kBuildFailed, {with_users_path(copy, output)});
    for (Fact& error : errors) {
        for (Detail& detail : error.details) detail.text = with_users_path(copy, detail.text);
    }
    // A conflict with std:: is the whole explanation, and each further check costs a compile.
    if (has_fact(errors, FactKind::kConflictsWithStd)) return {Verdict::kCE, errors};

    std::future<Ending> as_cpp23 = std::async(
        std::launch::async, [&] { return check_syntax(copy, source_file(copy), {"-std=c++2b"}); });
    if (copy.toolchain.is_cpp20() &&
        check_syntax(copy, source_file(copy), {"-std=c++17"}).succeeded()) {
        errors.emplace_back(FactKind::kCompilesAsCpp17);
        return {Verdict::kCE, errors};
    }
    for (const Arguments& headers : {suggested_headers(output), Arguments{"bits/stdc++.h"}}) {
        if (!compiles_with_headers(copy, headers)) continue;
        const Fact advice(FactKind::kMissingHeader, {join(headers, ">, #include <")});
        return {Verdict::kCE, {advice, errors[0]}, headers};
    }
    if (copy.toolchain.is_cpp20() && as_cpp23.get().succeeded()) {
        add_once(errors, FactKind::kNeedsCpp23);
    }
    return {Verdict::kCE, errors};
}

bool passed_compiler_limit(const Ending& compiler) {
    return passed_cpu_limit(compiler) || compiler.output.contains("memory exhausted") ||
           compiler.output.contains("out of memory");
}

// For a file that did not compile with the adapter. Empty if `build` now has flags that help.
std::optional<Failure> find_fault(const CppCopy& copy, const Ending& failed, CppBuild& build) {
    if (passed_compiler_limit(failed)) {
        return Failure{Verdict::kCE, {{FactKind::kCompilerLimit, {kCompileSeconds}}}};
    }
    copy.toolchain.require_working(copy.folder.path());

    // Only the file alone shows its own errors if some reach into the adapter, or may be warnings.
    const bool is_output_enough =
        !failed.output.contains("entry.h:") && !failed.output.contains("distancing_") &&
        !copy.toolchain.user_flags_hold("-Werror") && !parse_compile_errors(failed.output).empty();
    const Ending alone = is_output_enough ? failed : check_syntax(copy, source_file(copy));
    if (!alone.succeeded()) {
        // With libc++, <vector> brings in std::visit and more, which clash with common names.
        build.needs = {"-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES"};
        const bool that_helps = copy.toolchain.has_libcxx() &&
                                check_syntax(copy, source_file(copy), build.needs).succeeded();
        if (!that_helps) return compile_error(copy, alone.output);
    }

    const Ending as_function = check_syntax(copy, adapter_file(copy), build.needs);
    if (as_function.succeeded()) return std::nullopt;
    if (parse_compile_errors(as_function.output).empty()) {
        throw MachineError(Trouble::kBuildFailed, {with_users_path(copy, as_function.output)});
    }
    build.needs.emplace_back("-DDISTANCING_CLASS_ONLY");
    build.notes.emplace_back(FactKind::kClassOnly);
    if (check_syntax(copy, adapter_file(copy), build.needs).succeeded()) return std::nullopt;
    const char* entry = "vector<int> solution(vector<vector<string>> places)";
    return Failure{Verdict::kCE, {{FactKind::kNoSolution, {entry}}}};
}

// A program forks much faster with the library inside it, but not every system has that library.
Ending link_plain(const CppCopy& copy, const std::string& object, const std::string& program) {
    const Ending quick =
        link_with_driver(copy, {"-static-libstdc++", "-static-libgcc"}, object, program);
    return quick.succeeded() ? quick : link_with_driver(copy, {}, object, program);
}

}  // namespace

Ending CppCopy::compile(const Arguments& more_flags) const {
    const Arguments header_folders{"-iquote",    folder.path(),
                                   "-iquote",    fs::absolute(users_path).parent_path(),
                                   "-idirafter", toolchain.drivers()};
    Ending ending = toolchain.compile(header_folders + flags + more_flags);
    folder.account().add(ending.cpu_time);
    return ending;
}

Ending compile_for_driver(const CppCopy& copy, const Arguments& flags, const std::string& object) {
    return copy.compile(flags + Arguments{"-c", adapter_file(copy), "-o", object});
}

Ending link_with_driver(const CppCopy& copy, const Arguments& flags, const std::string& object,
                        const std::string& program) {
    Ending ending = copy.toolchain.link(flags, object, program);
    copy.folder.account().add(ending.cpu_time);
    return ending;
}

CppBuild build_plain(const CppCopy& copy) {
    CppBuild build;
    build.program = copy.folder.path() / "plain";
    const std::string object = build.program + ".o";
    const Arguments flags = copy.toolchain.warning_flags();

    Ending compiled = compile_for_driver(copy, flags, object);
    if (!compiled.succeeded()) {
        build.failure = find_fault(copy, compiled, build);
        if (build.failure) return build;
        compiled = compile_for_driver(copy, build.needs + flags, object);
    }
    const Ending last_step =
        compiled.succeeded() ? link_plain(copy, object, build.program) : compiled;
    if (!last_step.succeeded()) {
        copy.toolchain.require_working(copy.folder.path());
        const std::string message = with_users_path(copy, last_step.output);
        const std::vector<Fact> errors = compiled.succeeded()
                                             ? std::vector{link_error(message)}
                                             : parse_compile_errors(compiled.output);
        if (errors.empty() || ran_out_of_space(copy, last_step) || last_step.by_signal) {
            throw MachineError(Trouble::kBuildFailed, {message});
        }
        build.failure = {Verdict::kCE, errors};
    }
    for (const Fact& warning : useful_warnings(compiled.output)) build.notes.push_back(warning);
    return build;
}

std::optional<std::string> build_with(const CppCopy& copy, const Arguments& flags,
                                      const std::string& name) {
    std::string program = copy.folder.path() / name;
    const std::string object = program + ".o";
    Ending step = compile_for_driver(copy, flags, object);
    if (step.succeeded()) step = link_with_driver(copy, flags, object, program);
    if (step.succeeded()) return program;
    // Falling back on weaker checks for lack of space would make the verdict depend on the machine.
    if (ran_out_of_space(copy, step)) throw MachineError(Trouble::kBuildFailed, {""});
    return std::nullopt;
}

}  // namespace kit
