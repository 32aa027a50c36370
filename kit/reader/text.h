// A user's text as UTF-8, with its name.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "reader/remark.h"

namespace kit {

class Text {
public:
    Text(std::string name, std::string utf8);  // refuses a zero byte

    // '\0' past the end.
    char operator[](std::size_t offset) const {
        return offset < utf8_.size() ? utf8_[offset] : '\0';
    }
    [[nodiscard]] std::string_view view(std::size_t begin, std::size_t end) const {
        return std::string_view(utf8_).substr(begin, end - begin);
    }
    [[nodiscard]] std::string_view excerpt(std::size_t begin,
                                           std::size_t end) const;  // a short view

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] std::string place(std::size_t offset) const;  // name:line:column
    [[noreturn]] void refuse(std::size_t offset, Finding<Input> what,
                             std::optional<Input> hint = {}) const;

private:
    std::string name_;
    std::string utf8_;
};

// Bytes in the UTF-8 character that starts with `lead`.
constexpr std::size_t character_size(char lead) {
    const auto byte = static_cast<unsigned char>(lead);
    if (byte < 0xC0) return 1;
    if (byte < 0xE0) return 2;
    return byte < 0xF0 ? 3 : 4;
}

constexpr bool is_ascii_letter(char byte) { return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z'; }

std::size_t count_characters(std::string_view utf8);

// At most this many characters from the start.
std::string_view first_characters(std::string_view utf8, std::size_t count);

}  // namespace kit
