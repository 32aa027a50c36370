#include "judge/protocol.h"

#include <algorithm>
#include <charconv>
#include <cstdio>

namespace kit {
namespace {

struct Reply {
    std::string_view word;
    FactKind kind;
    Verdict verdict;  // AC for a note
};
constexpr std::array<Reply, 21> kReplies{
    {{"syntax", FactKind::kSyntaxError, Verdict::kCE},
     {"missing", FactKind::kNoSolution, Verdict::kCE},
     {"constructor", FactKind::kNeedsConstructor, Verdict::kCE},
     {"module", FactKind::kMissingModule, Verdict::kRE},
     {"import", FactKind::kMissingImport, Verdict::kRE},
     {"exception", FactKind::kException, Verdict::kRE},
     {"typo", FactKind::kMisspeltName, Verdict::kRE},
     {"stack", FactKind::kStackOverflow, Verdict::kRE},
     {"memory", FactKind::kOutOfMemory, Verdict::kRE},
     {"output", FactKind::kTooMuchOutput, Verdict::kRE},
     {"exit", FactKind::kExit, Verdict::kRE},
     {"running", FactKind::kTopLevelLine, Verdict::kAC},
     {"calling", FactKind::kOwnCallLine, Verdict::kAC},
     {"main", FactKind::kOwnMain, Verdict::kAC},
     {"package", FactKind::kPackageLine, Verdict::kAC},
     {"class", FactKind::kClassName, Verdict::kAC},
     {"public", FactKind::kOtherPublicClass, Verdict::kAC},
     {"older", FactKind::kOlderJdk, Verdict::kAC},
     {"private", FactKind::kPrivateMethod, Verdict::kAC},
     {"newer-node", FactKind::kNewerThanNode24, Verdict::kAC},
     {"newer", FactKind::kNewerThanJava14, Verdict::kAC}}};

std::string_view take_word(std::string_view& line) {
    const std::string_view word = line.substr(0, line.find(' '));
    line.remove_prefix(std::min(word.size() + 1, line.size()));
    return word;
}

template <class Integer>
Integer take_number(std::string_view& line) {
    const std::string_view word = take_word(line);
    Integer number = -1;  // stays so if it is too large, and is then no right answer either
    std::from_chars(word.data(), word.data() + word.size(), number);
    return number;
}

// True if the line says that a request succeeded; false for a failure or a note.
bool take_reply(std::string_view line, Run& run) {
    const std::string_view word = take_word(line);
    if (word == "ready" || word == "loaded") {
        if (!line.empty())
            run.loading_time += std::chrono::nanoseconds(take_number<long long>(line));
        return true;
    }
    if (word == "other") {
        run.answers.push_back({{}, 0, std::string(line)});
        return true;
    }
    if (word == "answer") {
        Answer& answer = run.answers.emplace_back();
        answer.cpu_time = std::chrono::nanoseconds(take_number<long long>(line));
        answer.length = take_number<std::size_t>(line);
        answer.values.reserve(kRoomsPerCall);
        while (!line.empty()) answer.values.push_back(take_number<long long>(line));
        return true;
    }
    if (word == "needs") {
        const std::string_view package = take_word(line);
        throw MachineError(Trouble::kMissingPackage, {package, line});
    }
    for (const Reply& reply : kReplies) {
        if (reply.word != word) continue;
        const int number = take_number<int>(line);
        const Fact fact(reply.kind, {line}, number > 0 ? std::optional(number) : std::nullopt);
        if (reply.verdict == Verdict::kAC) {
            run.notes.push_back(fact);
        } else {
            run.failure = {reply.verdict, {fact}};
        }
        return false;
    }
    throw MachineError(Trouble::kNoProcess, {word, line});  // a driver's own trouble
}

}  // namespace

std::string request_for(const Call& call) {
    std::string request = "call ";
    for (const Grid& room : call) {
        for (const auto& row : room) request.append(row.data(), row.size());
    }
    return request;
}

std::size_t take_replies(std::string& replies, Run& run) {
    std::size_t succeeded = 0;
    std::size_t begin = 0;
    while (!run.failure) {
        const std::size_t end = replies.find('\n', begin);
        if (end == std::string::npos) break;
        if (take_reply(std::string_view(replies).substr(begin, end - begin), run)) ++succeeded;
        begin = end + 1;
    }
    replies.erase(0, begin);
    return succeeded;
}

Failure time_out(Seconds limit) {
    std::array<char, 32> text{};
    std::snprintf(text.data(), text.size(), "%g", limit.count());
    return {Verdict::kTLE, {{FactKind::kTimeLimit, {text.data()}}}};
}

}  // namespace kit
