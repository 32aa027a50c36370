#include "reader/text.h"

#include <algorithm>
#include <utility>

namespace kit {

Text::Text(std::string name, std::string utf8) : name_(std::move(name)), utf8_(std::move(utf8)) {
    if (const std::size_t zero = utf8_.find('\0'); zero != std::string::npos) {
        refuse(zero, Input::kZeroByte);
    }
}

std::string_view Text::excerpt(std::size_t begin, std::size_t end) const {
    return first_characters(view(begin, end), 40);
}

std::string Text::place(std::size_t offset) const {
    std::size_t line = 1;
    std::size_t line_begin = 0;
    for (std::size_t i = 0; i < offset; ++i) {
        if (utf8_[i] != '\n' && (utf8_[i] != '\r' || utf8_[i + 1] == '\n')) continue;
        ++line;
        line_begin = i + 1;
    }
    const std::size_t column = count_characters(view(line_begin, offset)) + 1;
    return name_ + ":" + std::to_string(line) + ":" + std::to_string(column);
}

void Text::refuse(std::size_t offset, Finding<Input> what, std::optional<Input> hint) const {
    throw InputError({place(offset), std::move(what), hint, offset});
}

std::size_t count_characters(std::string_view utf8) {
    return std::ranges::count_if(utf8, [](char byte) { return (byte & 0xC0) != 0x80; });
}

std::string_view first_characters(std::string_view utf8, std::size_t count) {
    std::size_t end = 0;
    for (; count > 0 && end < utf8.size(); --count) end += character_size(utf8[end]);
    return utf8.substr(0, end);
}

}  // namespace kit
