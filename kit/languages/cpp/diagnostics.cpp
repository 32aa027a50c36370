#include "languages/cpp/diagnostics.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>
#include <sstream>

namespace kit {
namespace {

constexpr std::size_t kMostWarnings = 3;

// The rest of the line after the first `marker`.
std::string after(const std::string& text, const std::string& marker) {
    const std::size_t found = text.find(marker);
    if (found == std::string::npos) return "";
    const std::size_t begin = found + marker.size();
    return text.substr(begin, std::min<std::size_t>(text.find('\n', begin) - begin, 300));
}

// By the copy's base name, which is all that some symbolisers give.
std::optional<int> line_in(const std::string& text) {
    const int line = std::atoi(after(text, kCppCopy + std::string(":")).c_str());
    return line > 0 ? std::optional(line) : std::nullopt;
}

std::vector<std::string> lines_with(const std::string& text, const char* part) {
    std::vector<std::string> lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) {
        if (line.contains(part)) lines.push_back(line);
    }
    return lines;
}

// In endless recursion the stack can end anywhere, but one line fills it.
std::optional<int> commonest_line(const std::string& trace) {
    std::map<std::optional<int>, int> counts;
    for (const std::string& frame : lines_with(trace, kCppCopy)) ++counts[line_in(frame)];
    const auto commonest = std::ranges::max_element(
        counts, [](const auto& one, const auto& other) { return one.second < other.second; });
    return counts.empty() ? std::nullopt : commonest->first;
}

// The name that a warning quotes, in Clang's 'quotes' or GCC's ‘quotes’. Empty if it is no name.
std::string quoted_name(const std::string& warning) {
    const std::string rest = warning.contains("‘") ? after(warning, "‘") : after(warning, "'");
    const std::string name = rest.substr(0, std::min(rest.find("’"), rest.find_first_of("'[.")));
    return name.find_first_of(" <>*(") == std::string::npos ? name : "";
}

// A library's failed assertion: what it means, where that is known, and the library's own words.
std::optional<Fact> failed_assertion(const std::string& output) {
    for (const char* marker :
         {": Assertion ", "_LIBCPP_ASSERT ", ": assertion ", "Hardening assertion "}) {
        for (const std::string& line : lines_with(output, marker)) {
            FactKind kind = FactKind::kSanitizer;
            if (line.contains("operator[]") || line.contains("index out of bounds")) {
                const bool is_string =
                    line.contains("basic_string.h") || line.contains("string index");
                kind = is_string ? FactKind::kStringIndex : FactKind::kVectorIndex;
            }
            return Fact(kind, {"assertion " + after(line, marker)}, line_in_report(output));
        }
    }
    return std::nullopt;
}

}  // namespace

Fact link_error(const std::string& output) {
    const std::string symbol = after(output, "undefined ");
    return {FactKind::kLinkError,
            {symbol.empty() ? output.substr(0, output.find('\n')) : "undefined " + symbol}};
}

std::vector<Fact> useful_warnings(const std::string& output) {
    constexpr std::array<const char*, 9> kTags{
        "uninitialized", "return-type",  "memset",          "memaccess",     "memsize",
        "sizeof-array",  "array-bounds", "aggressive-loop", "fortify-source"};
    std::vector<Fact> warnings;
    std::size_t quoted = 0;
    for (const std::string& line : lines_with(output, ": warning: ")) {
        const std::string tag = after(line, "[-W");
        // g++ accepts `this auto self` in C++20 as an extension. Clang, on Programmers, does not.
        if (tag.starts_with("c++23-extensions") && line.contains("explicit object")) {
            add_once(warnings, {FactKind::kNeedsCpp23, {}, line_in(line)});
        }
        const bool is_useful =
            std::ranges::any_of(kTags, [&](const char* part) { return tag.contains(part); });
        if (!is_useful || !line_in(line)) continue;
        std::string text = after(line, ": warning: ");
        text = text.substr(0, text.rfind(" [-W"));

        if (tag.contains("uninitialized") && !quoted_name(text).empty()) {
            warnings.push_back({FactKind::kMaybeUnset, {quoted_name(text)}, line_in(line)});
        }
        if (tag.contains("class-memaccess") && line.contains("no trivial copy-assignment")) {
            add_once(warnings, {FactKind::kMemsetOnObject, {}, line_in(line)});
        } else if (!tag.contains("conditional-") &&
                   ++quoted <= kMostWarnings) {  // that one guesses
            warnings.push_back({FactKind::kCompilerWarning, {text}, line_in(line)});
        }
    }
    return warnings;
}

std::vector<std::string> suggested_headers(const std::string& output) {
    std::vector<std::string> headers;
    for (const std::string& line : lines_with(output, "+++ |+#include <")) {
        const std::string rest = after(line, "<");
        const std::string header = rest.substr(0, rest.find('>'));
        if (!std::ranges::contains(headers, header)) headers.push_back(header);
    }
    return headers;
}

std::optional<Fact> sanitizer_error_in(const std::string& output) {
    if (output.contains("Sanitizer: stack-overflow"))
        return Fact(FactKind::kStackOverflow, {}, commonest_line(output));
    std::string what = after(output, ": runtime error: ");
    if (what.empty()) {
        if (std::optional<Fact> assertion = failed_assertion(output)) return assertion;
        what = after(output, "ERROR: AddressSanitizer: ");
        what = what.substr(0, what.find(" on "));
    }
    if (what.empty() || what == "ABRT") return std::nullopt;
    return Fact(FactKind::kSanitizer, {what}, line_in_report(output));
}

std::optional<int> line_in_report(const std::string& output) {
    const std::vector<std::string> errors = lines_with(output, ": runtime error: ");
    if (!errors.empty() && line_in(errors[0])) return line_in(errors[0]);
    for (const std::string& frame : lines_with(output, "    #")) {
        if (line_in(frame)) return line_in(frame);
    }
    return std::nullopt;
}

}  // namespace kit
