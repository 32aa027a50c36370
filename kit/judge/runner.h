// All that the judge asks of a submission. A Runner never sees an expected answer.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "common/rooms.h"
#include "common/seconds.h"
#include "common/trouble.h"
#include "judge/fact.h"

namespace kit {

using Call = std::array<Grid, kRoomsPerCall>;

constexpr std::size_t kOutputLimit = std::size_t{32} << 20;

enum class Verdict { kAC, kWA, kRE, kTLE, kUB, kCE };

struct Answer {
    std::vector<long long> values;  // the first 1,024
    std::size_t length = 0;
    std::optional<std::string> other = {};  // what it returned in place of a list of whole numbers
    Seconds cpu_time{};
};

struct Failure {
    Verdict verdict;
    std::vector<Fact> facts;                        // the cause first
    std::vector<std::string> missing_headers = {};  // if it compiles once they are added
    bool is_while_loading = false;                  // in the file's top-level code, before any call
    std::optional<Fact> top_level_line = {};  // of a failure while loading, from its stack trace
};

struct Run {
    std::vector<Answer> answers;
    std::optional<Failure> failure;     // of the call after those, which ends the run
    std::vector<Fact> notes;            // about the file as a whole
    std::string printed;                // by the call, with State::kNewProcess
    std::string printed_while_loading;  // likewise
    Seconds time{};                     // the file's own, however busy the machine is
    Seconds loading_time{};             // the part of that which its top-level code took
};

enum class State {
    kKept,        // whatever earlier calls left behind
    kFresh,       // the globals start over for each call
    kNewProcess,  // one call, with nothing before it
};

class Runner {
public:
    virtual ~Runner() = default;

    // `limit` is for one call. Throws MachineError.
    virtual Run run(const std::vector<Call>& calls, State state, Seconds limit) = 0;

    // The next run starts in a new process, even if it is one that keeps state.
    virtual void restart() {}

    // False if nothing limits the memory of a call that never returns. Then such a call is run as
    // seldom as possible, and its input is not shrunk.
    [[nodiscard]] virtual bool can_repeat_timeouts() const { return true; }
};

}  // namespace kit
