// The command line.
#pragma once

#include <cstddef>
#include <exception>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "judge/judge.h"
#include "reader/reader.h"
#include "report/words.h"
#include "support/approaches.h"

namespace kit {

struct UsageError : std::exception {
    explicit UsageError(Message message, Details values = {})
        : what_is_wrong(message), details(std::move(values)) {}
    Message what_is_wrong;
    Details details;
};

enum class Command { kHelp, kVersion, kSolve, kExplain, kJudge };

struct Options {
    std::string program;  // as the user typed it
    std::optional<Command> command;
    std::vector<std::string> files;
    std::optional<Locale> lang;

    const Approach* with = nullptr;  // as named by --with
    Sizes sizes = Sizes::kFiveByFive;
    std::optional<int> distance;
    std::optional<std::size_t> room;
    bool trace = false;

    bool json = false;
    bool fix = false;
    std::optional<std::string> on;
    JudgeSettings judge;

    [[nodiscard]] int limit() const { return distance.value_or(kDistance); }
    [[nodiscard]] bool suits(const Approach& candidate) const;
    [[nodiscard]] const Approach& approach() const;  // --with, or the default for the other flags
};

// Sets `lang` before it throws, so that the error can be in that language.
void parse_options(int argc, char** argv, Options& options);

std::string approach_names();

}  // namespace kit
