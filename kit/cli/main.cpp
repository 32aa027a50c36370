#include <unistd.h>

#include <iostream>

#include "cli/commands.h"
#include "process/programs.h"
#include "report/escape.h"

namespace kit {
namespace {

Locale users_locale() {
    for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        const std::string value = value_of(name);
        if (!value.empty())
            return value.substr(0, value.find_first_of("_.-")) == "ko" ? Locale::kKorean
                                                                       : Locale::kEnglish;
    }
    return Locale::kEnglish;
}

Status run(const Options& options, const Words& words) {
    const Terminal terminal{words, isatty(STDOUT_FILENO) != 0 && value_of("NO_COLOR").empty() &&
                                       value_of("TERM") != "dumb"};
    switch (*options.command) {
        case Command::kSolve:
            return solve_command(options, words);
        case Command::kExplain:
            return explain_command(options, terminal);
        case Command::kJudge:
            return judge_command(options, terminal);
        case Command::kVersion:
            std::cout << "distancing " DISTANCING_VERSION "\n";
            break;
        case Command::kHelp:
            std::cout << words(Message::kHelp, {approach_names()}) << '\n';
            break;
    }
    return kDone;
}

}  // namespace

void print_trouble(const std::string& subject, const MachineError& error, const Words& words) {
    std::cerr << printable(subject) << ": " << printable_lines(words(error.trouble)) << '\n';
}

}  // namespace kit

int main(int argc, char** argv) {
    std::ios::sync_with_stdio(false);
    kit::Options options;
    const auto words = [&] { return kit::Words{options.lang.value_or(kit::users_locale())}; };
    try {
        kit::parse_options(argc, argv, options);
        const kit::Status status = kit::run(options, words());
        if (!std::cout.flush()) throw kit::MachineError(kit::Trouble::kNoOutput);
        return status;
    } catch (const kit::UsageError& error) {
        std::cerr << "distancing: " << kit::printable(words()(error.what_is_wrong, error.details))
                  << '\n'
                  << words()(kit::Message::kTryHelp) << '\n';
        return kit::kBadInput;
    } catch (const kit::InputError& error) {
        std::cerr << kit::printable(words()(error.remark)) << '\n';
        return kit::kBadInput;
    } catch (const kit::MachineError& error) {
        kit::print_trouble("distancing", error, words());
    } catch (const std::exception& error) {
        std::cerr << "distancing: "
                  << kit::printable(words()(kit::Message::kUnexpected, {error.what()})) << '\n';
    }
    return kit::kToolFailed;
}
