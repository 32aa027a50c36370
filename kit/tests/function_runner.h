// A Runner for a function in this process, so that the judge is tested with no compiler.
#pragma once

#include <functional>
#include <utility>

#include "judge/judge.h"

namespace kit {

class FunctionRunner : public Runner {
public:
    using Function = std::function<std::vector<int>(const Places&)>;

    explicit FunctionRunner(Function function) : function_(std::move(function)) {}

    // The function may throw a Failure, and add to `spent`.
    Run run(const std::vector<Call>& calls, State state, Seconds time_limit) override {
        Run run;
        limit = time_limit;
        spent = {};
        try {
            for (const Call& call : calls) {
                if (state != State::kKept || last_state_ != State::kKept) earlier_calls = 0;
                last_state_ = state;
                const std::vector<int> values = function_(to_places(call));
                run.answers.push_back(
                    {{values.begin(), values.end()}, values.size(), {}, Seconds(2e-6)});
                ++earlier_calls;
            }
        } catch (const Failure& failure) {
            run.failure = failure;
        }
        run.time = spent;
        return run;
    }

    int earlier_calls = 0;  // since its state was fresh
    Seconds limit{};
    Seconds spent{};
    Runner* sanitized = nullptr;  // its other builds
    Runner* zeroed = nullptr;

private:
    Function function_;
    State last_state_ = State::kFresh;
};

// Hands out Runners that the test owns.
class FunctionFactory : public RunnerFactory {
public:
    explicit FunctionFactory(FunctionRunner& plain) : plain_(plain) {}

    std::unique_ptr<Runner> build(const Build& build, std::vector<Fact>& /*warnings*/) override {
        Runner* runner = &plain_;
        if (build.checks == Checks::kSanitized) runner = plain_.sanitized;
        if (build.checks == Checks::kZeroed) runner = plain_.zeroed;
        return runner == nullptr ? nullptr : std::make_unique<Borrowed>(*runner);
    }

    Seconds time_used() override { return {}; }

private:
    class Borrowed : public Runner {
    public:
        explicit Borrowed(Runner& runner) : runner_(runner) {}
        Run run(const std::vector<Call>& calls, State state, Seconds limit) override {
            return runner_.run(calls, state, limit);
        }

        void restart() override { runner_.restart(); }

    private:
        Runner& runner_;
    };

    FunctionRunner& plain_;
};

inline Report judge(FunctionRunner& runner, const Effort& effort, const JudgeSettings& settings) {
    FunctionFactory factory(runner);
    return judge(factory, {"", Syntax::kCpp, effort}, settings).as_given;
}

inline Report judge_function(const FunctionRunner::Function& function,
                             const JudgeSettings& settings = {}) {
    FunctionRunner runner(function);
    return judge(runner, kScriptEffort, settings);
}

}  // namespace kit
