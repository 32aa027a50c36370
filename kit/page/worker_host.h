// Runners for drivers that live in the same worker as the judge. worker/host.js is the other
// side.
#pragma once

#include <emscripten/val.h>

#include <functional>
#include <memory>
#include <utility>

#include "judge/factory.h"

namespace kit {

class WorkerFactory : public RunnerFactory {
public:
    // `on_calls` is told now and then how many calls have been made.
    WorkerFactory(emscripten::val host, std::function<void(int)> on_calls)
        : worker_{std::move(host), std::move(on_calls)} {}

    std::unique_ptr<Runner> build(const Build& build, std::vector<Fact>& warnings) override;

    // By the wall clock.
    Seconds time_used() override { return Seconds(worker_.host.call<double>("now")); }

    struct Worker {
        emscripten::val host;
        std::function<void(int)> on_calls;
        int calls = 0;
        int drivers_started = 0;  // it holds one at a time, so starting one closes the last
    };

private:
    Worker worker_;
};

}  // namespace kit
