#include "platform.h"

#include <fcntl.h>
#ifdef _WIN32
#include <io.h>
#include <windows.h>
#else
#include <unistd.h>
#endif

#include <cstdio>
#include <ctime>
#include <iostream>

namespace bench {

#ifdef _WIN32
constexpr const char* kNullDevice = "NUL";

Seconds cpu_time() {  // std::clock is wall time here
    FILETIME created, ended, kernel, user;
    GetProcessTimes(GetCurrentProcess(), &created, &ended, &kernel, &user);
    const auto ticks = [](FILETIME time) {
        return time.dwHighDateTime * 0x1p32 + time.dwLowDateTime;
    };
    return Seconds((ticks(kernel) + ticks(user)) * 1e-7);
}

Seconds shortest_timing() { return Seconds(0.1); }

void print_in_utf8() { SetConsoleOutputCP(CP_UTF8); }
#else
constexpr const char* kNullDevice = "/dev/null";

Seconds cpu_time() { return Seconds(static_cast<double>(std::clock()) / CLOCKS_PER_SEC); }

Seconds shortest_timing() { return Seconds(0.0002); }

void print_in_utf8() {}
#endif

namespace {

void redirect(int output, int errors) {
    std::cout.flush();
    std::fflush(nullptr);
    dup2(output, 1);
    dup2(errors, 2);
}

}  // namespace

Muted::Muted() : output_(dup(1)), errors_(dup(2)) {
    const int null = open(kNullDevice, O_WRONLY);
    redirect(null, null);
    close(null);
}

Muted::~Muted() {
    redirect(output_, errors_);
    close(output_);
    close(errors_);
}

}  // namespace bench
