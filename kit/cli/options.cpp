#include "cli/options.h"

#include <getopt.h>

#include <array>
#include <charconv>
#include <cstdlib>
#include <limits>
#include <string_view>

#include "approaches/tracing.h"

namespace kit {
namespace {

constexpr std::array<option, 14> kFlags{{
    {"help", no_argument, nullptr, 'h'},
    {"version", no_argument, nullptr, 'V'},
    {"with", required_argument, nullptr, 'w'},
    {"any-size", no_argument, nullptr, 'a'},
    {"distance", required_argument, nullptr, 'd'},
    {"room", required_argument, nullptr, 'r'},
    {"trace", no_argument, nullptr, 't'},
    {"json", no_argument, nullptr, 'j'},
    {"time-limit", required_argument, nullptr, 'l'},
    {"seed", required_argument, nullptr, 's'},
    {"on", required_argument, nullptr, 'o'},
    {"fix", no_argument, nullptr, 'f'},
    {"lang", required_argument, nullptr, 'L'},
    {},
}};

struct Subcommand {
    std::string_view name;
    Command command;
    std::string_view flags;  // letters from kFlags
};
constexpr std::array<Subcommand, 3> kSubcommands{{{"solve", Command::kSolve, "wadL"},
                                                  {"explain", Command::kExplain, "wadrtL"},
                                                  {"judge", Command::kJudge, "jlsofL"}}};

template <class Integer>
Integer whole_number(const std::string& flag, const std::string& text, Integer least) {
    Integer value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size() || value < least) {
        throw UsageError(Message::kBadNumber,
                         {flag, least, std::numeric_limits<Integer>::max(), text});
    }
    return value;
}

Seconds seconds(const std::string& text) {
    char* end = nullptr;
    const double value = std::strtod(text.c_str(), &end);
    if (*end != '\0' || !(value > 0 && value <= 86'400)) {
        throw UsageError(Message::kBadSeconds, {text});
    }
    return Seconds(value);
}

void set_flag(Options& options, int letter, const std::string& flag, const std::string& value) {
    if (letter == 'w') {
        options.with = find_approach(value);
        if (options.with == nullptr) options.with = find_traced(value);
        if (options.with == nullptr) {
            throw UsageError(Message::kNoApproach, {value, approach_names()});
        }
    }
    if (letter == 'a') options.sizes = Sizes::kAny;
    if (letter == 'd') options.distance = whole_number(flag, value, 0);
    if (letter == 'r') options.room = whole_number<std::size_t>(flag, value, 1);
    if (letter == 't') options.trace = true;
    if (letter == 'o') options.on = value;
    if (letter == 'L') {
        if (value != "en" && value != "ko") throw UsageError(Message::kBadLang, {value});
        options.lang = value == "ko" ? Locale::kKorean : Locale::kEnglish;
    }
    if (letter == 'f') options.fix = true;
    if (letter == 'j') options.json = true;
    if (letter == 'l') options.judge.time_limit = seconds(value);
    if (letter == 's') options.judge.seed = whole_number<std::uint64_t>(flag, value, 0);
}

const Subcommand& find_subcommand(const std::string& name) {
    for (const Subcommand& subcommand : kSubcommands) {
        if (subcommand.name == name) return subcommand;
    }
    throw UsageError(Message::kUnknownCommand, {name});
}

// Reads every flag, even after a bad one: --lang may come last.
std::vector<const option*> read_flags(int argc, char** argv, Options& options) {
    std::vector<const option*> given;
    std::optional<UsageError> first_error;
    opterr = 0;
    // The leading - keeps the order, so the argument at fault is the one that the call began with.
    for (int index = 0, start = optind, letter = 0;
         (letter = getopt_long(argc, argv, "-:h", kFlags.data(), &index)) != -1; start = optind)
        try {
            const std::string word = argv[start];
            if (letter == '?' || letter == ':')
                throw UsageError(letter == '?' ? Message::kUnknownFlag : Message::kNeedsValue,
                                 {word});
            if (letter == 'h' || letter == 'V') {
                if (!first_error && !options.command)
                    options.command = letter == 'h' ? Command::kHelp : Command::kVersion;
            } else if (letter == 1) {
                options.files.push_back(word);
            } else {
                given.push_back(&kFlags.at(index));
                set_flag(options, letter, std::string("--") + given.back()->name,
                         optarg == nullptr ? "" : optarg);
            }
        } catch (const UsageError& error) {
            first_error = first_error.value_or(error);
        }
    if (first_error && !options.command) throw UsageError(*first_error);
    options.files.insert(options.files.end(), argv + optind, argv + argc);  // after --
    return given;
}

}  // namespace

std::string approach_names() {
    return join(traced_approaches(), ", ", [](const Approach& approach) { return approach.name; });
}

bool Options::suits(const Approach& candidate) const {
    return (sizes == Sizes::kFiveByFive || candidate.scope != Scope::kFiveByFive) &&
           (limit() == kDistance || candidate.scope == Scope::kAnySizeAndDistance);
}

const Approach& Options::approach() const {
    if (with != nullptr) return *with;
    return sizes == Sizes::kAny || distance ? *find_approach("bfs") : approaches().front();
}

void parse_options(int argc, char** argv, Options& options) {
    options.program = argv[0];
    const std::vector<const option*> given = read_flags(argc, argv, options);
    if (options.command) return;
    if (options.files.empty()) throw UsageError(Message::kNoCommand);

    const Subcommand& subcommand = find_subcommand(options.files.front());
    options.files.erase(options.files.begin());
    options.command = subcommand.command;
    for (const option* flag : given) {
        if (subcommand.flags.contains(static_cast<char>(flag->val))) continue;
        throw UsageError(Message::kFlagNotTaken, {subcommand.name, flag->name});
    }
    if (options.fix && options.on) throw UsageError(Message::kFixWithOn);
    if (options.trace && find_traced(options.approach().name) == nullptr) {
        throw UsageError(Message::kNotTraced, {options.approach().name});
    }
    if (!options.suits(options.approach())) {
        throw UsageError(
            options.limit() == kDistance ? Message::kOnlyFiveByFive : Message::kOnlyDistanceTwo,
            {options.approach().name});
    }
    if (options.files.empty()) {
        if (options.command == Command::kJudge) throw UsageError(Message::kNeedsFile);
        options.files.emplace_back("-");
    }
}

}  // namespace kit
