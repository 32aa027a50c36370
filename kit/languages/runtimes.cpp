#include "languages/runtimes.h"

#include <expected>
#include <list>
#include <sstream>
#include <utility>

#include "edits/syntax.h"
#include "judge/protocol.h"
#include "languages/process_host.h"
#include "process/programs.h"

namespace kit {
namespace {

struct SourceCopy {
    const std::string& source;
    const BuildFolder& folder;
    const SharedTools& tools;
    std::vector<Fact>& warnings;
    bool is_for_screening = false;
};

// How to start the driver, or why the source does not compile.
using Prepared = std::expected<Launch, Failure>;

Prepared prepare_python(const SourceCopy& copy) {
    const Arguments command = find_command("PYTHON", {"python3", "python"}) +
                              Arguments{"-B", "-u", copy.tools.driver("driver.py"),
                                        copy.folder.write("submission.py", copy.source)};
    // A fixed seed keeps the order of a set of strings the same from run to run.
    const Arguments environment{"PYTHONHASHSEED=0",
                                "PYTHONUTF8=1",
                                "PYTHONOPTIMIZE=",
                                "PYTHONWARNINGS=",
                                "PYTHONIOENCODING=utf-8:backslashreplace",
                                "OPENBLAS_NUM_THREADS=1"};
    Launch launch{copy.folder.job(command, environment)};
    launch.job.address_limit = 4096 * kMiB;
    return launch;
}

Prepared prepare_javascript(const SourceCopy& copy) {
    const Arguments command = find_command("NODE", {"node", "nodejs"}) +
                              Arguments{"--max-old-space-size=2048", copy.tools.driver("node.cjs"),
                                        copy.folder.write("submission.js", copy.source)};
    return Launch{copy.folder.job(command)};
}

Arguments java_command() {
    const std::string home = value_of("JAVA_HOME");
    const std::string name = home.empty() ? "java" : home + "/bin/java";
    const std::string java = find_program(name);
    if (java.empty() && home.empty()) throw MachineError(Trouble::kNoProgram, {name, "JAVA_HOME"});
    if (java.empty()) throw MachineError(Trouble::kBadVariable, {"JAVA_HOME", name});
    return {java,
            "-XX:+UseSerialGC",
            "-XX:TieredStopAtLevel=1",
            "-XX:-UsePerfData",
            "-Xmx1g",
            "-Xss8m",
            "-XX:-OmitStackTraceInFastThrow",
            "-Dfile.encoding=UTF-8",
            "-cp",
            ".."};
}

// Build.java prints notes of the protocol, and a `syntax` line for each compile error.
Run parse_java_build(const std::string& output) {
    Run run;
    std::vector<Fact> errors;
    std::istringstream lines(output);
    for (std::string line; std::getline(lines, line);) {
        // The JVM may print warnings of its own.
        if (!edits::is_one_of(line.substr(0, line.find(' ')), "older newer syntax")) continue;
        take_replies(line += '\n', run);
        if (const std::optional<Failure> failure = std::exchange(run.failure, {})) {
            errors.push_back(failure->facts[0]);
        }
    }
    if (!errors.empty()) run.failure = {Verdict::kCE, errors};
    return run;
}

Prepared prepare_java(const SourceCopy& copy) {
    const Arguments java = java_command();
    Arguments arguments{copy.tools.driver("Build.java"),
                        copy.folder.write("submission.java", copy.source),
                        copy.tools.driver("Driver.java")};
    if (copy.is_for_screening)
        arguments = arguments +
                    Arguments{copy.tools.driver("Screen.java"), copy.tools.driver("Build.java")};
    Job build = copy.folder.job(java + arguments);
    build.cpu_seconds = kCompileSeconds;
    const Ending built = run_to_end(build);
    if (passed_cpu_limit(built)) {
        return std::unexpected(
            Failure{Verdict::kCE, {{FactKind::kCompilerLimit, {kCompileSeconds}}}});
    }
    if (!built.succeeded()) {
        throw MachineError(Trouble::kCannotStart, {java[0], built.output.substr(0, 1000)});
    }
    const Run findings = parse_java_build(built.output);
    copy.warnings.insert(copy.warnings.end(), findings.notes.begin(), findings.notes.end());
    if (findings.failure) return std::unexpected(*findings.failure);

    if (copy.is_for_screening)
        return Launch{copy.folder.job(java + Arguments{"Screen"}), 2048 * kMiB};
    // Classes that are loaded again for each call are not worth the JIT compiler's time.
    const Arguments run{"-XX:Tier3InvocationThreshold=5000", "-XX:Tier3MinInvocationThreshold=2000",
                        "-XX:Tier3CompileThreshold=20000", "Driver"};
    return Launch{copy.folder.job(java + run), 2048 * kMiB};
}

// One running driver takes each source in turn.
class RuntimeScreener : public Screener {
public:
    explicit RuntimeScreener(const Launch& launch) : runner_(runner_for(launch)) {}

    void prepare(const std::vector<std::string>& sources) override { sources_ = sources; }

    Run run(std::size_t index, const Call& call, Seconds limit) override {
        std::string hexadecimal;
        for (const char byte : sources_.at(index)) {
            for (const int shift : {4, 0}) hexadecimal += "0123456789abcdef"[(byte >> shift) & 0xF];
        }
        runner_->choose_source(hexadecimal);
        return runner_->run({call}, State::kFresh, limit);
    }

private:
    std::unique_ptr<DriverRunner> runner_;
    std::vector<std::string> sources_;
};

class RuntimeFactory : public RunnerFactory {
public:
    using Prepare = Prepared (*)(const SourceCopy&);

    RuntimeFactory(Prepare prepare, const SharedTools& tools) : prepare_(prepare), tools_(tools) {}

    std::unique_ptr<Runner> build(const Build& build, std::vector<Fact>& warnings) override {
        if (build.checks != Checks::kNone) return nullptr;  // no undefined behaviour to look for
        const Prepared prepared =
            prepare_({build.source, folders_.emplace_back(account_), tools_, warnings});
        if (!prepared) return std::make_unique<FailedBuild>(prepared.error());
        return runner_for(*prepared);
    }

    std::unique_ptr<Screener> make_screener(Checks /*checks*/) override {
        std::vector<Fact> ignored;
        const Prepared prepared =
            prepare_({"", folders_.emplace_back(account_), tools_, ignored, true});
        return prepared ? std::make_unique<RuntimeScreener>(*prepared) : nullptr;
    }

    Seconds time_used() override { return account_.total(); }

private:
    TimeAccount account_;
    Prepare prepare_;
    const SharedTools& tools_;
    std::list<BuildFolder> folders_;
};

}  // namespace

std::unique_ptr<RunnerFactory> make_python_factory(const std::string& /*path*/,
                                                   SharedTools& tools) {
    return std::make_unique<RuntimeFactory>(prepare_python, tools);
}

std::unique_ptr<RunnerFactory> make_javascript_factory(const std::string& /*path*/,
                                                       SharedTools& tools) {
    return std::make_unique<RuntimeFactory>(prepare_javascript, tools);
}

std::unique_ptr<RunnerFactory> make_java_factory(const std::string& /*path*/, SharedTools& tools) {
    return std::make_unique<RuntimeFactory>(prepare_java, tools);
}

}  // namespace kit
