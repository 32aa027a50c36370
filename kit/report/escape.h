// Makes users' text (file names, prints, compiler output) safe to show, and lays text out.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace kit {

// One line that cannot drive a terminal: control characters and invalid bytes become \xNN.
std::string printable(std::string_view text);

// The same, keeping line breaks and tabs.
std::string printable_lines(std::string_view text);

// One word for a shell, in quotes if it needs them. Like `printable`, it cannot drive a terminal.
std::string shell_word(std::string_view text);

// A JSON string with its quotes. An invalid byte becomes U+FFFD.
std::string json_string(std::string_view text);

// In a terminal's columns, of which Hangul takes two.
std::size_t width_of(std::string_view text);
std::string padded(std::string text, std::size_t width);

constexpr std::size_t kLineWidth = 80;

// Lines that fit a terminal, each indented and ended.
std::string wrapped(std::string_view text, std::size_t indent, std::size_t width = kLineWidth);

}  // namespace kit
