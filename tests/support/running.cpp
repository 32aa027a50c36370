#include "support/running.h"

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

#include <array>
#include <csignal>
#include <exception>

namespace kit {
namespace {

std::string_view running_name;
const int errors = dup(2);  // a copy, since the benchmark mutes standard error

void report(std::string_view cause) {
    if (running_name.empty()) return;
    for (const std::string_view part : {std::string_view("\n"), running_name, cause}) {
        if (write(errors, part.data(), static_cast<unsigned>(part.size())) < 0) return;
    }
}

void on_crash(int number) {
    report(number == SIGSEGV
               ? " crashed with SIGSEGV: an invalid memory access, or a stack overflow.\n"
               : " crashed.\n");
    std::signal(number, SIG_DFL);
    std::raise(number);
}

bool watch_for_crashes() {
#ifdef _WIN32
    for (const int number : {SIGSEGV, SIGABRT, SIGFPE, SIGILL}) std::signal(number, on_crash);
#else
    // After a stack overflow, the handler needs a stack of its own.
    static std::array<char, 1 << 16> memory;
    stack_t stack{};
    stack.ss_sp = memory.data();
    stack.ss_size = memory.size();
    sigaltstack(&stack, nullptr);
    struct sigaction action = {};
    action.sa_handler = on_crash;
    action.sa_flags = SA_ONSTACK;
    for (const int number : {SIGSEGV, SIGABRT, SIGFPE, SIGILL, SIGBUS, SIGTRAP})
        sigaction(number, &action, nullptr);
#endif
    return true;
}

}  // namespace

Running::Running(std::string_view name) {
    [[maybe_unused]] static const bool is_watching = watch_for_crashes();
    running_name = name;
}

Running::~Running() {
    if (std::uncaught_exceptions() > 0) report(" threw an exception.\n");
    running_name = {};
}

}  // namespace kit
