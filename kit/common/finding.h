// Something found, as a value. Only report/ puts it into words.
#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace kit {

// A number, a cell or quoted text: what reads the same in every language.
struct Detail {
    Detail(std::string quoted) : text(std::move(quoted)) {}
    Detail(std::string_view quoted) : text(quoted) {}
    Detail(const char* quoted) : text(quoted) {}
    template <class Value>
        requires requires(Value value) { to_text(value); }
    Detail(Value value) : text(to_text(value)) {}
    Detail(std::integral auto number) : text(std::to_string(number)) {}

    bool operator==(const Detail&) const = default;

    std::string text;
};
using Details = std::vector<Detail>;

// report/messages/ shows which details each kind takes.
template <class Kind>
struct Finding {
    Finding(Kind which, Details values = {}) : kind(which), details(std::move(values)) {}

    bool operator==(const Finding&) const = default;

    Kind kind;
    Details details;
};

}  // namespace kit
