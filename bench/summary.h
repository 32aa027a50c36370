// The screen that ends a benchmark run.
#pragma once

#include <benchmark/benchmark.h>

#include <chrono>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "conclusion.h"

namespace bench {

// The rows and columns of the tables. Benchmarks are named "room/<workload>/<contestant>",
// "call/<workload>/<contestant>", "growth/<contestant>/<side>" and "paired/<ratio>".
struct Plan {
    std::vector<std::string> workloads;  // the mix first
    std::vector<std::string> contestants;
    std::vector<int> sides;
};

// The interquartile range over the median: a spread that one disturbed repetition cannot inflate.
double spread(const std::vector<double>& times);

// Keeps what the tables need. Google Benchmark's own reporter gets everything too, unless
// `quiet` puts a line of progress in place of its console rows.
class Summary : public benchmark::BenchmarkReporter {
public:
    Summary(Plan plan, bool quiet);
    bool ReportContext(const Context& context) override;
    void ReportRuns(const std::vector<Run>& runs) override;
    void Finalize() override;
    // Repetitions in random order are all reported at the end, so each shows progress itself.
    void tick();

private:
    struct Timing {
        double median = 0;   // nanoseconds, or a ratio
        double spread = -1;  // negative without repetitions
    };
    using Row = std::vector<std::string>;
    [[nodiscard]] std::string cell(const std::string& name, int decimals, double per = 1) const;
    [[nodiscard]] std::vector<Row> mix() const;
    [[nodiscard]] std::vector<Row> other_workloads() const;
    [[nodiscard]] std::vector<Row> growth() const;
    [[nodiscard]] std::vector<Row> ratios() const;
    [[nodiscard]] std::vector<CallTime> call_times() const;

    // A unique_ptr in version 1.10.0; in 1.7.1, a raw pointer that the library owns.
    decltype(benchmark::CreateDefaultDisplayReporter()) display_ =
        benchmark::CreateDefaultDisplayReporter();
    bool console_ = dynamic_cast<benchmark::ConsoleReporter*>(std::to_address(display_)) != nullptr;
    Plan plan_;
    bool quiet_;
    std::chrono::steady_clock::time_point next_dot_;
    std::map<std::string, Timing> timings_;
};

}  // namespace bench
