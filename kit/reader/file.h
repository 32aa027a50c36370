// From a file to text, for rooms and for submissions alike.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "reader/text.h"

namespace kit {

constexpr std::size_t kMaxInputBytes = std::size_t{256} << 20;

[[noreturn]] void refuse_file(const std::string& name, int error);  // an errno

std::string read_bytes(const std::string& path);  // "-" is standard input

struct Decoded {
    std::string utf8;
    bool complete = false;  // or else only up to bytes that are not text
};

// UTF-16 or UTF-32 by a byte-order mark; else UTF-8, CP949 or Windows-1252.
Decoded decode(std::string_view bytes);

Text text_of(const std::string& name, std::string_view bytes);
Text read_text(const std::string& path);

}  // namespace kit
