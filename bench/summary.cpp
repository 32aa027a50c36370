#include "summary.h"

#include <algorithm>
#include <cmath>
#include <format>
#include <iostream>
#include <utility>

namespace bench {
namespace {

constexpr int kBarWidth = 14;
constexpr const char* kLegend = R"(
canonical  solution/solution.cpp, the bitboard
bfs        alt_solutions/bfs.cpp; the other BFS rows and dfs are in alt_solutions/variants
floor      no solution: only loads a room's rows, or takes a call and returns
mix        crowded rooms, half of them compliant and half one partition short
)";

std::string percentage(double share) {
    return share < 0 ? "-" : std::format("{:.0f}%", 100 * share);
}

// The first row is the heading. Rows with no figure were filtered out, and are left out.
void print_table(std::ostream& out, std::vector<std::vector<std::string>> rows) {
    const auto blank = [](const std::vector<std::string>& row) {
        return std::all_of(row.begin() + 1, row.end(),
                           [](const std::string& cell) { return cell == "-" || cell.empty(); });
    };
    rows.erase(std::remove_if(rows.begin() + 1, rows.end(), blank), rows.end());
    if (rows.size() == 1) return;
    std::vector<std::size_t> widths(rows[0].size());
    for (const auto& row : rows) {
        for (std::size_t i = 0; i < row.size(); ++i)
            widths[i] = std::max(widths[i], row[i].size() + 2);
    }
    out << '\n';
    for (const auto& row : rows) {
        out << std::format("{:<{}}", (&row == rows.data() ? "" : "  ") + row[0], widths[0]);
        for (std::size_t i = 1; i < row.size() && !row[i].empty(); ++i) {
            const bool is_bar = row[i].starts_with('#');
            out << (is_bar ? "  " + row[i] : std::format("{:>{}}", row[i], widths[i]));
        }
        out << '\n';
    }
}

}  // namespace

double spread(const std::vector<double>& times) {
    if (times.empty()) return 0;
    std::vector<double> sorted = times;
    std::ranges::sort(sorted);
    const std::size_t quarter = sorted.size() / 4;
    return (sorted[sorted.size() - 1 - quarter] - sorted[quarter]) / sorted[sorted.size() / 2];
}

Summary::Summary(Plan plan, bool quiet) : plan_(std::move(plan)), quiet_(quiet && console_) {}

bool Summary::ReportContext(const Context& context) {
    if (quiet_) std::cerr << "Timing, for about a minute: ";
    return quiet_ || display_->ReportContext(context);
}

void Summary::tick() {
    const auto now = std::chrono::steady_clock::now();
    if (!quiet_ || now < next_dot_) return;
    std::cerr << '.' << std::flush;
    next_dot_ = now + std::chrono::seconds(2);
}

void Summary::ReportRuns(const std::vector<Run>& runs) {
    if (!quiet_) display_->ReportRuns(runs);
    for (const Run& run : runs) {
        if (run.report_big_o || run.report_rms) continue;
        const std::string& args = run.run_name.args;
        Timing& timing = timings_[run.run_name.function_name + (args.empty() ? "" : "/" + args)];
        const auto ratio = run.counters.find("ratio");
        const bool paired = ratio != run.counters.end();
        if (run.aggregate_name == "spread") {
            timing.spread = paired ? ratio->second.value : run.cpu_accumulated_time;
        } else if (run.aggregate_name.empty() || run.aggregate_name == "median") {
            timing.median = paired ? ratio->second.value : run.GetAdjustedCPUTime();
        }
    }
}

void Summary::Finalize() {
    if (!quiet_) display_->Finalize();
    std::ostream& out = console_ ? std::cout : std::cerr;  // standard output may carry JSON
    out << '\n' << kLegend;
    for (const auto& table : {mix(), other_workloads(), growth(), ratios()})
        print_table(out, table);
    out << conclusion(call_times());
}

// The ratios are those of the last table, so that the closing lines cannot disagree with it.
std::vector<CallTime> Summary::call_times() const {
    std::vector<CallTime> times;
    for (const std::string& name : plan_.contestants) {
        const auto time = timings_.find("call/mix/" + name);
        if (time == timings_.end()) continue;
        const auto ratio = timings_.find("paired/call/" + name + ":canonical");
        if (name == "canonical") {
            times.push_back({name, time->second.median, 1});
        } else if (ratio != timings_.end()) {
            times.push_back({name, time->second.median, ratio->second.median});
        }
    }
    return times;
}

std::string Summary::cell(const std::string& name, int decimals, double per) const {
    const auto found = timings_.find(name);
    if (found == timings_.end()) return "-";
    return std::format("{:.{}f}", found->second.median / per, decimals);
}

std::vector<Summary::Row> Summary::mix() const {
    const auto call = [&](const std::string& contestant) {
        const auto found = timings_.find("call/mix/" + contestant);
        return found == timings_.end() ? Timing{} : found->second;
    };
    double slowest = 1;
    for (const std::string& name : plan_.contestants)
        slowest = std::max(slowest, call(name).median);
    std::vector<Row> rows{{"The mix, CPU ns", "one room", "five-room call", "spread", ""}};
    for (const std::string& name : plan_.contestants) {
        const auto bar =
            static_cast<std::size_t>(std::ceil(kBarWidth * call(name).median / slowest));
        rows.push_back({name, cell("room/mix/" + name, 1), cell("call/mix/" + name, 0),
                        percentage(call(name).spread), std::string(bar, '#')});
    }
    return rows;
}

std::vector<Summary::Row> Summary::other_workloads() const {
    std::vector<Row> rows{{"Other rooms, ns a call"}};
    rows[0].insert(rows[0].end(), plan_.workloads.begin() + 1, plan_.workloads.end());
    for (const std::string& name : plan_.contestants) {
        Row row{name};
        for (std::size_t i = 1; i < rows[0].size(); ++i)
            row.push_back(cell("call/" + rows[0][i] + "/" + name, 0));
        rows.push_back(row);
    }
    return rows;
}

std::vector<Summary::Row> Summary::growth() const {
    std::vector<Row> rows{{"Larger rooms, ns a cell"}};
    for (const int side : plan_.sides) rows[0].push_back(std::format("{0}x{0}", side));
    for (const std::string& name : plan_.contestants) {
        Row& row = rows.emplace_back(Row{name});
        for (const int side : plan_.sides)
            row.push_back(cell("growth/" + name + "/" + std::to_string(side), 1, side * side));
    }
    return rows;
}

std::vector<Summary::Row> Summary::ratios() const {
    const std::string prefix = "paired/";
    std::vector<Row> rows{{"Ratios on the mix, timed in turn", "median", "spread"}};
    for (const auto& [name, ratio] : timings_) {
        if (!name.starts_with(prefix)) continue;
        rows.push_back({name.substr(prefix.size()), cell(name, 2), percentage(ratio.spread)});
    }
    return rows;
}

}  // namespace bench
