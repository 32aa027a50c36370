// The C++ driver; judge/protocol.h has the protocol. The call after a `load` runs in a fork.
// Linked after the submission, this runs as the last static initialiser and never returns. So the
// submission's globals are ready, and its own main, if it has one, needs no renaming.
// A global of the submission would replace a C function of the same name, so this avoids those
// that people also use as names, such as read, open and wait.
#include <cxxabi.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <exception>
#include <new>
#include <typeinfo>

int distancing_source = -1;  // which one runs, in a program that holds many
extern const bool distancing_has_main;
void distancing_call(const char* cells, void (*put)(long long));

namespace {

// NOLINTBEGIN(modernize-avoid-c-arrays): <array> would double the time that this takes to compile
constexpr int kMostValues = 1024;
struct Reply {
    char text[24 * kMostValues];
    bool is_failure;
};
Reply* reply;  // shared with the fork, so that it outlives a crash
std::FILE* replies;
long long values[kMostValues];
long long length;
char* stack_top;
char signal_stack[1 << 16];

void send(const char* line) {
    std::fprintf(replies, "%s\n", line);
    std::fflush(replies);
}

void fail(const char* kind, const char* name = "", const char* what = "") {
    std::snprintf(reply->text, 500, "%s 0 %s%s%s", kind, name, *what == '\0' ? "" : ": ", what);
    for (char* letter = reply->text; *letter != '\0'; ++letter)
        *letter = *letter == '\n' ? ' ' : *letter;
    reply->is_failure = true;
}

// The stack is not unwound yet, so a sanitizer can show the line that threw.
[[noreturn]] void on_terminate() {
    if (const std::type_info* type = abi::__cxa_current_exception_type()) {
        const char* readable = abi::__cxa_demangle(type->name(), nullptr, nullptr, nullptr);
        const char* name = readable == nullptr ? type->name() : readable;
        try {
            throw;
        } catch (const std::exception& error) {
            fail(*type == typeid(std::bad_alloc) ? "memory" : "exception", name, error.what());
        } catch (...) {
            fail("exception", name);
        }
    }
    std::abort();
}

// The stack holds 8 MiB, so a fault just below that is its end. The fault then happens again.
void on_bad_access(int /*signal*/, siginfo_t* info, void* /*context*/) {
    const long depth = stack_top - static_cast<char*>(info->si_addr);
    if (depth > (7L << 20) && depth < (64L << 20)) fail("stack");
    std::raise(SIGSEGV);
}

void watch_the_stack() {
    struct sigaction action{};
    sigaction(SIGSEGV, nullptr, &action);
    if (action.sa_handler != SIG_DFL) return;  // a sanitizer does it
    stack_t stack{};
    stack.ss_sp = signal_stack;
    stack.ss_size = sizeof signal_stack;
    sigaltstack(&stack, nullptr);
    action.sa_sigaction = on_bad_access;
    action.sa_flags = static_cast<int>(SA_SIGINFO | SA_ONSTACK | SA_RESETHAND);
    sigaction(SIGSEGV, &action, nullptr);
}

long long cpu_nanoseconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return now.tv_sec * 1'000'000'000LL + now.tv_nsec;
}

void call(const char* cells) {
    const pid_t caller = getpid();
    length = 0;
    const long long before = cpu_nanoseconds();  // to take off what reading the clock costs
    const long long start = cpu_nanoseconds();
    distancing_call(cells, [](long long value) {
        if (length < kMostValues) values[length] = value;
        ++length;
    });
    const long long taken = cpu_nanoseconds() - start - (start - before);
    if (getpid() != caller) std::_Exit(0);  // a process that the submission forked
    char* end = reply->text + std::snprintf(reply->text, 64, "answer %lld %lld", taken, length);
    for (int i = 0; i < length && i < kMostValues; ++i)
        end += std::snprintf(end, 23, " %lld", values[i]);
}

// If the command is killed, the kernel kills this driver, and must then kill its fork too.
void die_with(pid_t parent) {
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    if (getppid() != parent) std::_Exit(1);
}

// Unless the fork leaves a reply, this process ends the way that it did.
void call_in_fork(const char* cells) {
    *reply->text = '\0';
    reply->is_failure = false;
    std::fflush(nullptr);
    const pid_t parent = getpid();
    const pid_t child = fork();
    if (child == 0) {
        die_with(parent);
        std::setvbuf(stdout, nullptr, _IONBF, 0);  // or a crash would lose the last prints
        call(cells);
        std::exit(0);
    }
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) < 0) fail("fork");
    if (reply->is_failure || (status == 0 && *reply->text != '\0')) return;
    if (WIFSIGNALED(status)) {
        std::signal(WTERMSIG(status), SIG_DFL);
        std::raise(WTERMSIG(status));
    }
    std::_Exit(WEXITSTATUS(status));
}

// Ahead of the submission's own initialisers.
__attribute__((constructor(101))) void get_ready() {
    reply = static_cast<Reply*>(
        mmap(nullptr, sizeof(Reply), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0));
    replies = fdopen(4, "w");
    if (reply == MAP_FAILED || replies == nullptr) std::abort();
    send("ready");
}

[[noreturn]] bool drive() {
    char request[256];
    stack_top = request;
    watch_the_stack();
    std::set_terminate(on_terminate);
    if (distancing_has_main) send("main");
    std::FILE* requests = fdopen(3, "r");
    bool follows_load = false;
    while (std::fgets(request, sizeof request, requests) != nullptr) {
        const bool is_call = *request == 'c';
        if (*request == 's') distancing_source = std::atoi(request + sizeof "source");
        if (!is_call) {
            std::fflush(stdout);
        } else if (follows_load) {
            call_in_fork(request + sizeof "call");
        } else {
            call(request + sizeof "call");
        }
        send(is_call ? reply->text : "loaded");
        follows_load = !is_call;
    }
    std::_Exit(0);
}
// NOLINTEND(modernize-avoid-c-arrays)

[[maybe_unused]] const bool driven = drive();

}  // namespace

__attribute__((weak)) int main() { return 1; }
