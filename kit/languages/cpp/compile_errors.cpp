#include "languages/cpp/compile_errors.h"

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <optional>
#include <ranges>
#include <set>
#include <string_view>

#include "languages/cpp/diagnostics.h"
#include "reader/text.h"

namespace kit {
namespace {

constexpr std::size_t kMaxErrorCount = 3;
constexpr std::size_t kMaxMessageLength = 300;  // characters

struct CompileError {
    std::string_view message;
    std::optional<int> line;                   // in the user's file
    std::vector<std::string_view> notes = {};  // the output's lines up to the next error
};

// The line number, if `text` starts with a location in the user's file.
std::optional<int> parse_user_line(std::string_view text) {
    const std::string prefix = kCppCopy + std::string(":");
    const std::size_t index = text.substr(0, text.find(": ")).find(prefix);
    if (index == std::string_view::npos || text.contains(" included from ")) return std::nullopt;
    if (text.substr(0, index).contains("   from ")) return std::nullopt;  // the same, continued
    const int line = std::atoi(std::string(text.substr(index + prefix.size(), 9)).c_str());
    return line > 0 ? std::optional(line) : std::nullopt;
}

// The message of `path:12:5: error: message`, but not of `cc1plus: fatal error: message`.
std::optional<std::string_view> parse_error_message(std::string_view text) {
    for (const std::string_view marker : {": error: ", ": fatal error: "}) {
        const std::size_t index = text.find(marker);
        if (index == std::string_view::npos || index == 0 || text.starts_with(' ')) continue;
        const bool follows_number = std::isdigit(static_cast<unsigned char>(text[index - 1])) != 0;
        if (follows_number) return text.substr(index + marker.size());
    }
    return std::nullopt;
}

// Such as `   12 | int size = 5;`.
bool is_source_excerpt(std::string_view text) {
    const std::size_t index = text.find_first_not_of(" +0123456789");
    return index != std::string_view::npos && text[index] == '|';
}

// For an error in a header, GCC names the user's line before the error, and Clang after it.
std::vector<CompileError> split_into_errors(std::string_view output) {
    std::vector<CompileError> errors;
    std::optional<int> instantiation_line;  // GCC prints it only when the instantiation changes
    for (const auto part : std::views::split(output, '\n')) {
        const std::string_view text(part);
        if (is_source_excerpt(text)) continue;
        const std::optional<int> line = parse_user_line(text);
        if (const std::optional<std::string_view> message = parse_error_message(text)) {
            errors.push_back({*message, line ? line : instantiation_line});
            continue;
        }
        if (!errors.empty()) errors.back().notes.push_back(text);
        if (text.starts_with(' ')) continue;  // GCC's details of a candidate
        if (text.contains(": In ") || text.contains(": At global scope")) {
            instantiation_line.reset();
        } else if (text.contains(":   ")) {  // such as `path:6:16:   required from here`
            if (!instantiation_line) instantiation_line = line;
        } else if (!errors.empty() && !errors.back().line &&
                   (text.ends_with(" requested here") || text.ends_with(" required here"))) {
            errors.back().line = line;
        }
    }
    return errors;
}

// For `reference to 'size' is ambiguous`, if the candidates are the user's and the library's.
std::optional<Fact> find_std_conflict(const CompileError& error) {
    constexpr std::string_view kPrefix = "reference to ";
    constexpr std::string_view kSuffix = " is ambiguous";
    std::string_view name = error.message;
    if (!name.starts_with(kPrefix) || !name.ends_with(kSuffix)) return std::nullopt;
    const std::size_t quote_size = character_size(name[kPrefix.size()]);
    name.remove_prefix(kPrefix.size() + quote_size);
    name = name.substr(0, name.size() - kSuffix.size() - quote_size);

    std::optional<int> declaration_line;
    bool is_in_std = false;
    for (const std::string_view note : error.notes) {
        if (!declaration_line) declaration_line = parse_user_line(note);
        if (note.contains("std::") && note.contains("::" + std::string(name))) is_in_std = true;
    }
    if (!is_in_std || !declaration_line) return std::nullopt;
    return Fact(FactKind::kConflictsWithStd, {name}, declaration_line);
}

bool mentions_cpp23(const CompileError& error) {
    return std::ranges::any_of(error.notes, [](std::string_view note) {
        return note.contains("only available from C++23");
    });
}

bool has_own_trace(const CompileError& error) {
    return std::ranges::any_of(
        error.notes, [](std::string_view note) { return note.ends_with(" requested here"); });
}

Fact make_error_fact(const CompileError& error) {
    std::string message(first_characters(error.message, kMaxMessageLength));
    if (message.size() < error.message.size()) message += "...";
    return {FactKind::kSyntaxError, {message}, error.line};
}

}  // namespace

std::vector<Fact> parse_compile_errors(const std::string& output) {
    std::vector<Fact> facts;
    std::set<std::optional<int>> reported_lines;
    bool needs_cpp23 = false;
    for (const CompileError& error : split_into_errors(output)) {
        // A second error on one line, or one in a header with no trace, follows from an earlier
        // one.
        const bool is_consequence = reported_lines.contains(error.line) ||
                                    (!error.line && !facts.empty() && !has_own_trace(error));
        const std::optional<Fact> conflict = find_std_conflict(error);
        if (conflict && std::ranges::contains(facts, *conflict)) continue;
        if (!is_consequence && reported_lines.size() < kMaxErrorCount) {
            reported_lines.insert(error.line);
            facts.push_back(make_error_fact(error));
            if (mentions_cpp23(error)) needs_cpp23 = true;
        }
        if (conflict) facts.push_back(*conflict);
    }
    if (needs_cpp23) facts.emplace_back(FactKind::kNeedsCpp23);
    return facts;
}

}  // namespace kit
