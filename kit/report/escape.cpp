#include "report/escape.h"

#include <algorithm>
#include <cctype>
#include <locale>
#include <utility>

namespace kit {
namespace {

constexpr char32_t kInvalid = 0xD800;  // half a surrogate pair, and so no character

// Takes the first character off the text, or its first byte if that starts none.
std::pair<char32_t, std::string_view> take_character(std::string_view& text) {
    static const auto& utf8 =
        std::use_facet<std::codecvt<char32_t, char8_t, std::mbstate_t>>(std::locale::classic());
    std::mbstate_t state{};
    char32_t code = kInvalid;
    const auto* begin = reinterpret_cast<const char8_t*>(text.data());
    const char8_t* next = nullptr;
    char32_t* written = nullptr;
    utf8.in(state, begin, begin + text.size(), next, &code, &code + 1, written);
    const std::string_view bytes = text.substr(0, std::max<std::ptrdiff_t>(next - begin, 1));
    text.remove_prefix(bytes.size());
    return {code >= kInvalid && code < 0xE000 ? kInvalid : code, bytes};
}

// Control characters, line separators and those that reorder the text around them.
bool is_unsafe(char32_t code) {
    return code < 0x20 || (code >= 0x7F && code < 0xA0) || (code >= 0x2028 && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069) || code == kInvalid;
}

std::string hex(char32_t value, int digits) {
    std::string text;
    while (digits-- > 0) text += "0123456789abcdef"[value >> 4 * digits & 0xF];
    return text;
}

std::string escape_all_but(std::string_view text, std::string_view kept) {
    std::string result;
    while (!text.empty()) {
        const auto [code, bytes] = take_character(text);
        if (!is_unsafe(code) || kept.contains(bytes)) {
            result += bytes;
            continue;
        }
        for (const char byte : bytes) result += "\\x" + hex(static_cast<unsigned char>(byte), 2);
    }
    return result;
}

}  // namespace

std::string printable(std::string_view text) { return escape_all_but(text, ""); }

std::string printable_lines(std::string_view text) { return escape_all_but(text, "\n\t"); }

std::string shell_word(std::string_view text) {
    const auto is_plain = [](unsigned char byte) {
        return std::isalnum(byte) != 0 || byte == '-' || byte == '_' || byte == '.' || byte == '/';
    };
    if (std::ranges::all_of(text, is_plain)) return std::string(text);
    const bool needs_escapes = printable(text) != text;  // then bash and zsh take $'...\xNN'
    std::string quoted;
    for (const char byte : text) {
        if (byte == '\'') {
            quoted += needs_escapes ? "\\'" : "'\\''";
        } else {
            quoted.append(byte == '\\' && needs_escapes ? 2 : 1, byte);
        }
    }
    return (needs_escapes ? "$'" : "'") + printable(quoted) + "'";
}

std::string json_string(std::string_view text) {
    std::string result = "\"";
    while (!text.empty()) {
        const auto [code, bytes] = take_character(text);
        if (code == '\n') {
            result += "\\n";
        } else if (is_unsafe(code)) {
            result += "\\u" + hex(code == kInvalid ? 0xFFFD : code, 4);
        } else {
            result.append(code == '"' || code == '\\' ? "\\" : "").append(bytes);
        }
    }
    return result + '"';
}

std::size_t width_of(std::string_view text) {
    std::size_t width = 0;
    while (!text.empty()) {
        const char32_t code = take_character(text).first;
        if (code >= 0x1160 && code < 0x1200)
            continue;  // the rest of a syllable that macOS took apart
        const bool wide = (code >= 0x1100 && code < 0x1160) || (code >= 0x2E80 && code < 0xD7A4) ||
                          (code >= 0xFF00 && code <= 0xFF60);
        width += wide ? 2 : 1;
    }
    return width;
}

std::string padded(std::string text, std::size_t width) {
    return text.append(width - std::min(width, width_of(text)), ' ');
}

std::string wrapped(std::string_view text, std::size_t indent, std::size_t width) {
    std::string lines(indent, ' ');
    for (std::size_t used = indent; !text.empty();) {
        const std::string_view word = text.substr(0, text.find(' '));
        text.remove_prefix(std::min(word.size() + 1, text.size()));
        if (used > indent && used + 1 + width_of(word) > width) {
            lines += '\n' + std::string(used = indent, ' ');
        } else if (used > indent) {
            lines += ' ';
            ++used;
        }
        lines += word;
        used += width_of(word);
    }
    return lines + '\n';
}

}  // namespace kit
