#include "page/worker_host.h"

#include "judge/conversation.h"
#include "judge/protocol.h"

namespace kit {
namespace {

constexpr int kCallsBetweenReports = 20;

using Worker = WorkerFactory::Worker;

class WorkerConnection : public Connection {
public:
    explicit WorkerConnection(Worker& worker)
        : worker_(worker), number_(++worker.drivers_started) {}

    std::size_t ask(const std::vector<Request>& requests, Run& run) override {
        std::size_t succeeded = 0;
        for (const Request& request : requests) {
            report_progress(request);
            const auto outcome =
                worker_.host.call<emscripten::val>("ask", request.line, request.limit.count());
            run.time += Seconds(outcome["seconds"].as<double>());
            run.printed = outcome["printed"].as<std::string>();
            if (outcome["reply"].isNull()) {
                run.failure = time_out(request.limit);
            } else {
                std::string replies = outcome["reply"].as<std::string>() + '\n';
                succeeded += take_replies(replies, run);
            }
            has_failed_ = run.failure.has_value();
            if (has_failed_) break;
        }
        return succeeded;
    }

    [[nodiscard]] bool is_open() const override {
        return !has_failed_ && number_ == worker_.drivers_started;
    }

private:
    void report_progress(const Request& request) {
        if (request.line == kLoadRequest || ++worker_.calls % kCallsBetweenReports != 0) return;
        worker_.on_calls(worker_.calls);
    }

    Worker& worker_;
    int number_;
    bool has_failed_ = false;
};

class WorkerHost : public DriverHost {
public:
    WorkerHost(Worker& worker, std::string source) : worker_(worker), source_(std::move(source)) {}

    std::unique_ptr<Connection> start(Prints prints, Run& /*run*/) override {
        worker_.host.call<void>("start", source_, prints == Prints::kKept, needs_clean_worker_);
        return std::make_unique<WorkerConnection>(worker_);
    }

    [[nodiscard]] bool can_repeat_timeouts() const override {
        return worker_.host["canRepeatTimeouts"].as<bool>();
    }

    void isolate_drivers() override { needs_clean_worker_ = true; }

private:
    Worker& worker_;
    std::string source_;
    bool needs_clean_worker_ = false;
};

}  // namespace

std::unique_ptr<Runner> WorkerFactory::build(const Build& build, std::vector<Fact>& /*warnings*/) {
    if (build.checks != Checks::kNone) return nullptr;
    return std::make_unique<DriverRunner>(std::make_unique<WorkerHost>(worker_, build.source));
}

}  // namespace kit
