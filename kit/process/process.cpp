#include "process/process.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/personality.h>
#include <sys/prctl.h>
#endif

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <mutex>
#include <thread>
#include <utility>

extern char** environ;  // NOLINT(readability-redundant-declaration): only some systems declare it

namespace kit {
namespace {

constexpr std::array<int, 6> kStopSignals{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGXCPU};
constexpr std::size_t kKeptOutput = std::size_t{128} << 10;  // at each end

std::atomic<int> caught_signal{0};

void set_stop_handlers(void (*handler)(int)) {
    for (const int number : kStopSignals) {
        if (std::signal(number, handler) == SIG_IGN)
            std::signal(number, SIG_IGN);  // as under nohup
    }
}

// Appends what a pipe holds now, and returns how many bytes that was.
std::size_t drain(int pipe, std::string& text) {
    std::array<char, 65536> buffer;
    const ssize_t count = std::max<ssize_t>(read(pipe, buffer.data(), buffer.size()), 0);
    text.append(buffer.data(), count);
    return count;
}

std::vector<char*> pointers_to(const std::vector<std::string>& words) {
    std::vector<char*> pointers;
    pointers.reserve(words.size() + 1);
    for (const std::string& word : words) pointers.push_back(const_cast<char*>(word.c_str()));
    pointers.push_back(nullptr);
    return pointers;
}

std::vector<std::string> environment_of(const Job& job) {
    std::vector<std::string> variables = job.environment;
    for (char** entry = environ; *entry != nullptr; ++entry) {
        const std::string variable = *entry;
        const std::string name = variable.substr(0, variable.find('=') + 1);
        if (std::ranges::none_of(job.environment,
                                 [&](const std::string& set) { return set.starts_with(name); })) {
            variables.push_back(variable);
        }
    }
    return variables;
}

// Between fork and exec, where only async-signal-safe calls are allowed. Returns if it fails.
void exec_child(const Job& job, std::array<int, 3> pipes, char* const* arguments,
                char* const* environment) {
    setpgid(0, 0);
    std::signal(SIGXFSZ, SIG_DFL);
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    personality(ADDR_NO_RANDOMIZE);  // so that even a stray read gives the same on every run
#endif
    const auto limit = [](auto resource, rlim_t value) {
        rlimit limits{};
        getrlimit(resource, &limits);
        limits.rlim_cur = limits.rlim_max = std::min(value, limits.rlim_max);
        setrlimit(resource, &limits);
    };
    limit(RLIMIT_CORE, 0);
    limit(RLIMIT_FSIZE, 256 * kMiB);
    if (job.cpu_seconds != 0) limit(RLIMIT_CPU, job.cpu_seconds);
    if (job.address_limit != 0) limit(RLIMIT_AS, job.address_limit);
    if (job.stack_limit != 0) limit(RLIMIT_STACK, job.stack_limit);
    const int null = open("/dev/null", O_RDWR | O_CLOEXEC);
    const auto [output, requests, replies] = pipes;
    std::array<int, 5> streams{null, job.muted ? null : output, job.muted ? null : output, requests,
                               replies};
    for (int& stream : streams) stream = fcntl(stream, F_DUPFD_CLOEXEC, streams.size());
    for (int number = 0; number < static_cast<int>(streams.size()); ++number) {
        if (dup2(streams[number], number) < 0) return;
    }
    if (!job.folder.empty() && chdir(job.folder.c_str()) != 0) return;
    execve(arguments[0], arguments, environment);
}

}  // namespace

void Process::Pipe::open() {
    if (pipe(ends.data()) != 0)
        throw MachineError(Trouble::kNoProcess, {"pipe", std::strerror(errno)});
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
}

Process::Pipe::~Pipe() {
    for (const int end : ends) close(end);
}

Process::Process(const Job& job) : account_(job.account) {
    const Arguments variables = environment_of(job);
    const std::vector<char*> arguments = pointers_to(job.arguments);
    const std::vector<char*> environment = pointers_to(variables);
    Pipe failure;
    int error = 0;
    {
        static std::mutex mutex;  // or another thread's child could inherit these pipes
        const std::lock_guard lock(mutex);
        for (Pipe* pipe : {&requests_, &replies_, &output_, &failure}) pipe->open();
        pid_ = fork();
        if (pid_ == 0)
            exec_child(job, {output_.ends[1], requests_.ends[0], replies_.ends[1]},
                       arguments.data(), environment.data());
        error = errno;
        if (pid_ == 0) _exit(write(failure.ends[1], &error, sizeof error) < 0 ? 126 : 127);
        // The child's end of the requests stays open here too, so that a write never raises
        // SIGPIPE.
        for (Pipe* pipe : {&replies_, &failure}) close(std::exchange(pipe->ends[1], -1));
    }
    if (pid_ < 0 || read(failure.ends[0], &error, sizeof error) > 0) {
        end();
        throw MachineError(Trouble::kNoProcess, {job.arguments[0], std::strerror(error)});
    }
    for (const int end : {requests_.ends[1], replies_.ends[0], output_.ends[0]})
        fcntl(end, F_SETFL, O_NONBLOCK);
}

bool Process::exchange(bool expects_many_replies) {
    if (caught_signal != 0) throw Interrupted();
    if (!requests.empty())
        requests.erase(
            0, std::max<ssize_t>(write(requests_.ends[1], requests.data(), requests.size()), 0));
    // After a pause many replies can be read at once, which is cheaper than waking for each.
    if (expects_many_replies) std::this_thread::sleep_for(std::chrono::microseconds(500));
    std::array<pollfd, 2> waiting{{{replies_.ends[0], POLLIN, 0}, {output_.ends[0], POLLIN, 0}}};
    poll(waiting.data(), waiting.size(), 10);
    if (waiting[1].revents != 0) collect_output();
    if (drain(replies_.ends[0], replies) > 0) return true;

    // WNOWAIT leaves it a zombie, so its group's number cannot be reused before the group is
    // killed.
    siginfo_t info{};
    waitid(P_PID, pid_, &info, WEXITED | WNOHANG | WNOWAIT);
    if (info.si_pid != 0) return drain(replies_.ends[0], replies) > 0;
    if (waiting[0].revents != 0)
        std::this_thread::sleep_for(
            std::chrono::microseconds(200));  // poll does not wait on a closed pipe
    return true;
}

void Process::collect_output() {
    printed += drain(output_.ends[0], output);  // a pipe holds no more than one buffer
    if (output.size() > 3 * kKeptOutput)
        output.replace(kKeptOutput, output.size() - 2 * kKeptOutput, "\n...\n");
}

void Process::charge(Seconds time) {
    if (account_ != nullptr) account_->add(time);
    charged_ += time;
}

Ending Process::end() {
    if (pid_ < 0) return {};
    kill(-pid_, SIGKILL);
    kill(pid_, SIGKILL);  // in case it left the group
    int status = 0;
    rusage usage{};
    wait4(std::exchange(pid_, -1), &status, 0, &usage);
    collect_output();
    const auto seconds = [](timeval time) {
        return std::chrono::seconds(time.tv_sec) + std::chrono::microseconds(time.tv_usec);
    };
    const Seconds cpu_time = seconds(usage.ru_utime) + seconds(usage.ru_stime);
    charge(std::max(cpu_time - charged_, Seconds(0)));
    return {WIFSIGNALED(status), WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status),
            cpu_time, output};
}

void check_backstop(Clock::time_point since, Seconds backstop, const Job& job) {
    if (Clock::now() - since < backstop) return;
    throw MachineError(Trouble::kStalled, {job.arguments[0], static_cast<int>(backstop.count())});
}

Ending run_to_end(const Job& job) {
    Process process(job);
    for (const Clock::time_point start = Clock::now(); process.exchange();)
        check_backstop(start, job.backstop, job);
    return process.end();
}

SignalGuard::SignalGuard() {
    std::signal(SIGCHLD, SIG_DFL);  // if it is ignored, children leave no status
    std::signal(SIGXFSZ, SIG_IGN);  // so that under `ulimit -f` a write fails like any other
    set_stop_handlers([](int number) { caught_signal = number; });
}

SignalGuard::~SignalGuard() {
    set_stop_handlers(SIG_DFL);
    if (caught_signal != 0) std::raise(caught_signal);
}

}  // namespace kit
