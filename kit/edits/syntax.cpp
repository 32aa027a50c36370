#include "edits/syntax.h"

#include <algorithm>

namespace kit::edits {
namespace {

constexpr std::string_view kReservedEverywhere =
    "if else for while break continue return class try finally import";
constexpr std::string_view kReservedInPython =
    "def elif in is not and or pass lambda from as global nonlocal del with yield except raise "
    "assert True False true false None self int str bool list set tuple dict";
constexpr std::string_view kReservedWithBraces =
    "do switch case default new this const static void true false null catch throw";
constexpr std::string_view kReservedInJavaScript =
    "function let var of in typeof instanceof undefined delete export async await extends";
constexpr std::string_view kReservedInJava =
    "public private protected final int long short byte char boolean double float var package "
    "extends implements throws instanceof interface enum abstract super";
constexpr std::string_view kReservedInCpp =
    "public private struct namespace using typedef template typename int long short char bool "
    "double float unsigned auto size_t string std sizeof constexpr inline nullptr enum operator "
    "goto and or not";
constexpr std::string_view kCppTemplates =
    "vector pair queue deque tuple set map array stack list priority_queue unordered_map "
    "unordered_set function get static_cast bitset greater less template optional";

}  // namespace

const Spelling& spelling_of(Syntax syntax) {
    static constexpr Spelling kPython{"#", "and", "or", "not ", "True", "False"};
    static constexpr Spelling kWithBraces{"//", "&&", "||", "!", "true", "false"};
    return syntax == Syntax::kPython ? kPython : kWithBraces;
}

bool is_reserved(std::string_view name, Syntax syntax) {
    if (is_one_of(name, kReservedEverywhere)) return true;
    if (syntax == Syntax::kPython) return is_one_of(name, kReservedInPython);
    if (is_one_of(name, kReservedWithBraces)) return true;
    if (syntax == Syntax::kJavaScript) return is_one_of(name, kReservedInJavaScript);
    return is_one_of(name, syntax == Syntax::kJava ? kReservedInJava : kReservedInCpp);
}

bool is_generic_type(std::string_view name, Syntax syntax) {
    if (syntax == Syntax::kCpp) return is_one_of(name, kCppTemplates);
    // Java's types are written like ArrayList, and its constants like SIZE.
    const auto is_lower_case = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    return syntax == Syntax::kJava && name[0] >= 'A' && name[0] <= 'Z' &&
           std::ranges::any_of(name, is_lower_case);
}

bool is_one_of(std::string_view word, std::string_view list) {
    while (!list.empty()) {
        const std::string_view first = list.substr(0, list.find(' '));
        if (first == word) return true;
        list.remove_prefix(std::min(first.size() + 1, list.size()));
    }
    return false;
}

}  // namespace kit::edits
