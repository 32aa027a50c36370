// Whether a text has any Korean in it.
#pragma once

#include <string_view>

namespace kit {

inline bool has_hangul(std::string_view text) {
    constexpr std::string_view kFirstBytesOfSyllables = "\xEA\xEB\xEC\xED";
    return text.find_first_of(kFirstBytesOfSyllables) != std::string_view::npos;
}

}  // namespace kit
