#include "process/meter.h"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <sstream>
#include <utility>

namespace kit {
namespace {

namespace fs = std::filesystem;

constexpr std::chrono::milliseconds kInterval{25};

// Places in a stat file, after the program's name; see proc(5).
constexpr std::size_t kState = 0;
constexpr std::size_t kFirstTime = 11;  // user, system, and the same for ended children
constexpr std::size_t kResidentPages = 21;

// Empty if the process has just gone.
Arguments stat_of(const fs::path& process) {
    std::string line;
    std::getline(std::ifstream(process / "stat"), line);
    std::istringstream fields(line.substr(line.rfind(')') + 1));
    return {std::istream_iterator<std::string>(fields), {}};
}

std::vector<fs::path> entries_of(const fs::path& folder) {
    std::vector<fs::path> paths;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error))
        paths.push_back(entry->path());
    return paths;
}

}  // namespace

void Meter::resume() {
    last_ = Clock::now();
    was_asleep_ = false;
}

std::optional<Seconds> Meter::look() {
    const Clock::time_point now = Clock::now();
    if (now < next_) return std::nullopt;
    next_ = now + kInterval;
    const Seconds wall = now - std::exchange(last_, now);
    static const bool has_proc = !stat_of("/proc/self").empty();
    if (!has_proc) return wall;

    double ticks = 0;
    bool asleep = true;
    memory_ = 0;
    for (const fs::path& process : entries_of("/proc")) {
        const pid_t pid = std::atoi(process.filename().c_str());
        const Arguments stat = pid > 0 && getpgid(pid) == group_ ? stat_of(process) : Arguments{};
        if (stat.size() <= kResidentPages) continue;
        for (std::size_t i = kFirstTime; i < kFirstTime + 4; ++i) ticks += std::stod(stat[i]);
        memory_ = std::max<std::size_t>(memory_,
                                        std::stoull(stat[kResidentPages]) * sysconf(_SC_PAGESIZE));
        for (const fs::path& thread : entries_of(process / "task")) {
            const Arguments fields = stat_of(thread);
            asleep = asleep && !fields.empty() && fields[kState] != "R" && fields[kState] != "D";
        }
    }
    const Seconds total(ticks / static_cast<double>(sysconf(_SC_CLK_TCK)));
    const Seconds used = std::max(total - cpu_time_, Seconds(0));
    cpu_time_ += used;
    return std::exchange(was_asleep_, asleep) && asleep ? std::max(wall, used) : used;
}

}  // namespace kit
