// From a source text to a Runner. The judge says what it needs, and not how a language does it.
#pragma once

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "judge/runner.h"

namespace kit {

enum class Checks {
    kNone,       // as Programmers builds it
    kSanitized,  // to catch undefined behaviour, with a pattern in uninitialized variables
    kZeroed,     // the same, with zero in those variables, and true in a bool
};

struct Build {
    std::string source;
    Checks checks = Checks::kNone;
    std::vector<std::string> added_headers = {};  // of C++, such as "queue"
};

// Runs many variations of one source, at much less than the cost of building each.
class Screener {
public:
    virtual ~Screener() = default;

    // These take the place of any earlier ones.
    virtual void prepare(const std::vector<std::string>& sources) = 0;

    // With fresh globals. One that does not compile is CE.
    virtual Run run(std::size_t index, const Call& call, Seconds limit) = 0;
};

class RunnerFactory {
public:
    virtual ~RunnerFactory() = default;

    // A source that does not compile gives a Runner whose every run is CE. Checks that the
    // language or the machine does not have give null, with a warning if they were to be expected.
    // A Runner must not outlive its factory. Throws MachineError.
    virtual std::unique_ptr<Runner> build(const Build& build, std::vector<Fact>& warnings) = 0;

    // Null if `build` is as cheap as it gets.
    virtual std::unique_ptr<Screener> make_screener(Checks /*checks*/) { return nullptr; }

    // A clock that runs while this factory's builds and Runners work.
    virtual Seconds time_used() = 0;
};

class FailedBuild : public Runner {
public:
    explicit FailedBuild(Failure failure) { run_.failure = std::move(failure); }
    Run run(const std::vector<Call>& /*calls*/, State /*state*/, Seconds /*limit*/) override {
        return run_;
    }

private:
    Run run_;
};

}  // namespace kit
