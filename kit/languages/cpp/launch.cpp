#include "languages/cpp/launch.h"

namespace kit {

Launch plain_launch(const BuildFolder& folder, const std::string& program) {
    Launch launch{folder.job({program})};
    launch.load_undoes_earlier_calls = false;
    launch.job.address_limit = 4096 * kMiB;
    return launch;
}

Launch with_room_for_asan(Launch launch) {
    launch.job.address_limit = 0;
    launch.job.stack_limit = 16 * kMiB;
    launch.memory_limit = 2048 * kMiB;
    return launch;
}

Launch sanitized_launch(const BuildFolder& folder, const std::string& program, Checks checks,
                        Symbols symbols) {
    const std::string symbol_options =
        symbols == Symbols::kOn ? "symbolize=1:allow_addr2line=1" : "symbolize=0";
    const std::string asan_options =
        "detect_leaks=0:handle_abort=1:handle_sigill=1:handle_sigtrap=1:alloc_dealloc_mismatch=1:"
        "detect_stack_use_after_return=1:max_uar_stack_size_log=16:";
    const std::string heap_filling = checks == Checks::kZeroed ? "malloc_fill_byte=0:" : "";
    Launch launch = with_room_for_asan(plain_launch(folder, program));
    launch.job.environment.push_back("ASAN_OPTIONS=" + asan_options + heap_filling +
                                     symbol_options);
    launch.job.environment.push_back("UBSAN_OPTIONS=print_stacktrace=1:" + symbol_options);
    return launch;
}

}  // namespace kit
