#include "report/words.h"

namespace kit {
namespace {

// A kind with no message leaves a gap in its switch, which the compiler reports.
#define KIT_MESSAGE(name, english, korean) \
    case decltype(kind)::name:             \
        return words.pick(english, korean);

std::string_view pattern(const Words& words, Message kind) {
    switch (kind) {
#include "report/messages/command.inc"
#include "report/messages/page.inc"
    }
    return {};
}

std::string_view pattern(const Words& words, Input kind) {
    switch (kind) {
#include "report/messages/input.inc"
    }
    return {};
}

std::string_view pattern(const Words& words, FactKind kind) {
    switch (kind) {
#include "report/messages/judge.inc"
    }
    return {};
}

std::string_view pattern(const Words& words, Trait kind) {
    switch (kind) {
#include "report/messages/traits.inc"
    }
    return {};
}

std::string_view pattern(const Words& words, Trouble kind) {
    switch (kind) {
#include "report/messages/trouble.inc"
    }
    return {};
}

std::string_view pattern(const Words& words, StepKind kind) {
    switch (kind) {
#include "report/messages/steps.inc"
    }
    return {};
}

std::string_view pattern(const Words& words, ChangeKind kind) {
    switch (kind) {
#include "report/messages/edits.inc"
    }
    return {};
}

std::string counted(std::string digits, std::string_view noun) {
    const char* plural = digits == "1" ? "" : "s";
    for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, ",");
    return noun.empty() ? digits : digits.append(" ").append(noun).append(plural);
}

// A brace before a space is code, as in `static { ... }`.
std::size_t next_placeholder(std::string_view message) {
    std::size_t open = message.find('{');
    while (open != std::string_view::npos && message[open + 1] == ' ')
        open = message.find('{', open + 1);
    return open;
}

std::string fill(std::string_view message, const Details& details) {
    std::string text;
    for (std::size_t open = 0; (open = next_placeholder(message)) != std::string_view::npos;) {
        const std::size_t close = message.find('}', open);
        const std::string& detail = details.at(message[open + 1] - '0').text;
        text += message.substr(0, open);
        text += message[open + 2] == '#'
                    ? counted(detail, message.substr(open + 3, close - open - 3))
                    : detail;
        message.remove_prefix(close + 1);
    }
    return text.append(message);
}

Details details_of(const Fact& fact, const Words& words) {
    if (fact.pairs.empty()) return fact.details;
    Details details{pattern(words, fact.pairs[0])};
    if (fact.pairs.size() > 1) {
        details[0] = words(Message::kEitherPair, {details[0], pattern(words, fact.pairs[1])});
    }
    if (fact.circumstance) details.emplace_back(pattern(words, *fact.circumstance));
    return details;
}

}  // namespace

std::string Words::operator()(Message message, const Details& details) const {
    return fill(pattern(*this, message), details);
}

std::string Words::cause(const Remark& remark) const {
    std::string what = fill(pattern(*this, remark.what.kind), remark.what.details);
    if (!remark.hint) return what;
    return (*this)(Message::kCauseAndHint, {what, pattern(*this, *remark.hint)});
}

std::string Words::operator()(const Remark& remark) const {
    const Input kind = remark.what.kind;
    const bool is_about_size = kind == Input::kRowNotFive || kind == Input::kHeightNotFive;
    const std::string text = remark.place + ": " + cause(remark);
    return is_about_size ? (*this)(Message::kForOtherSizes, {text}) : text;
}

std::string Words::operator()(const Finding<StepKind>& step) const {
    return fill(pattern(*this, step.kind), step.details);
}

std::string Words::operator()(const Finding<ChangeKind>& change) const {
    return fill(pattern(*this, change.kind), change.details);
}

std::string Words::operator()(const Fact& fact) const {
    const std::string sentence = fill(pattern(*this, fact.kind), details_of(fact, *this));
    return fact.line ? (*this)(Message::kAtLine, {*fact.line, sentence}) : sentence;
}

std::string Words::operator()(const Finding<Trouble>& trouble) const {
    return fill(pattern(*this, trouble.kind), trouble.details);
}

}  // namespace kit
