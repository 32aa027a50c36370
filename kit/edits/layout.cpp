#include "edits/layout.h"

#include <algorithm>
#include <utility>

namespace kit::edits {
namespace {

std::string_view newline_of(const Outline& code) {
    const std::size_t first = code.source().find_first_of("\r\n");
    if (first == kNowhere || code.source()[first] == '\n') return "\n";
    return code.source().substr(first, 2) == "\r\n" ? "\r\n" : "\r";
}

std::size_t start_of_line(const Outline& code, std::size_t token) {
    const std::size_t line_break = code.source().find_last_of("\r\n", code[token].begin);
    return line_break == kNowhere ? 0 : line_break + 1;
}

// Before the line's break.
std::size_t end_of_line(const Outline& code, std::size_t token) {
    return std::min(code.source().find_first_of("\r\n", code[token].end()), code.source().size());
}

std::string indentation_at(const Outline& code, std::size_t token) {
    const std::string_view line = code.source().substr(start_of_line(code, token));
    return std::string(line.substr(0, line.find_first_not_of(" \t\u00A0")));
}

// A comment that starts on the line and runs on would be cut in two by a change of whole lines.
bool ends_its_line(const Outline& code, const Statement& statement) {
    const std::size_t end = code[statement.end - 1].end();
    const std::string_view rest =
        code.source().substr(end, end_of_line(code, statement.end - 1) - end);
    const bool is_last = statement.end == code.size() || code[statement.end].starts_line;
    return is_last && !rest.contains("/*");
}

bool starts_its_line(const Outline& code, const Statement& statement) {
    return start_of_line(code, statement.begin) + indentation_at(code, statement.begin).size() ==
           code[statement.begin].begin;
}

std::string indented(const Outline& code, std::string_view text, const std::string& indentation) {
    std::string result;
    for (const char byte : text) {
        if (byte == '\n') {
            result.append(newline_of(code)).append(indentation);
        } else {
            result += byte;
        }
    }
    return result;
}

std::string line_break_like(const Outline& code, std::size_t token) {
    return std::string(newline_of(code)) + indentation_at(code, token);
}

bool is_body_without_braces(const Outline& code, const Statement& statement) {
    const Statement& parent = *statement.parent;
    return !code.is_python() && !parent.has_block && parent.body != kNowhere;
}

// Puts the opening brace before these replacements, and the closing one after them.
Replacements within_braces(const Outline& code, const Statement& statement,
                           const Replacements& inner) {
    if (!is_body_without_braces(code, statement)) return inner;
    const Statement& parent = *statement.parent;
    const std::size_t header_end = code[parent.body - 1].end();
    Replacement closing{code[parent.end - 1].end(), code[parent.end - 1].end(), " }"};
    if (starts_its_line(code, statement) && ends_its_line(code, parent)) {
        const std::size_t line_end = end_of_line(code, parent.end - 1);
        closing = {line_end, line_end, line_break_like(code, parent.begin) + "}"};
    }
    return Replacements{{header_end, header_end, " {"}} + inner + Replacements{closing};
}

}  // namespace

Replacements operator+(Replacements first, const Replacements& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Replacements replace_tokens(const Outline& code, Span tokens, std::string text) {
    return {{code[tokens.begin].begin, code[tokens.end - 1].end(), std::move(text)}};
}

Replacements replace_token(const Outline& code, std::size_t token, std::string text) {
    return replace_tokens(code, {token, token + 1}, std::move(text));
}

std::string text_of(const Outline& code, const Statement& statement) {
    const std::string line_break = line_break_like(code, statement.begin);
    std::string_view rest = code.text(statement.begin, statement.end);
    std::string text;
    while (!rest.empty()) {
        const bool is_break = rest.starts_with(line_break);
        if (is_break || rest[0] != '\r') text += is_break ? '\n' : rest[0];
        rest.remove_prefix(is_break ? line_break.size() : 1);
    }
    return text;
}

Replacements insert_before(const Outline& code, const Statement& statement,
                           const std::string& text) {
    const std::size_t place = code[statement.begin].begin;
    const Statement& parent = *statement.parent;
    if (code.is_python() && !parent.has_block && parent.body == statement.begin) {
        // The body moves off its header's line.
        std::string indentation = indentation_at(code, parent.begin);
        indentation += !indentation.contains('\t') ? "    " : "\t";
        return {
            {code[parent.body - 1].end(), place, indented(code, "\n" + text + "\n", indentation)}};
    }
    const bool needs_own_lines =
        text.contains('\n') && !starts_its_line(code, statement) && !code.is_python();
    if (needs_own_lines) {
        const std::string lines =
            indented(code, "\n" + text + "\n", indentation_at(code, statement.begin) + "    ");
        return within_braces(code, statement, {{code[statement.begin - 1].end(), place, lines}});
    }
    std::string inserted = indented(code, text, indentation_at(code, statement.begin));
    if (starts_its_line(code, statement)) {
        inserted += line_break_like(code, statement.begin);
    } else {
        inserted += code.is_python() ? "; " : " ";
    }
    return within_braces(code, statement, {{place, place, inserted}});
}

Replacements insert_after(const Outline& code, const Statement& statement,
                          const std::string& text) {
    const std::string inserted = indented(code, text, indentation_at(code, statement.begin));
    if (starts_its_line(code, statement) && ends_its_line(code, statement)) {
        const std::size_t place = end_of_line(code, statement.end - 1);
        return within_braces(code, statement,
                             {{place, place, line_break_like(code, statement.begin) + inserted}});
    }
    const Token& last = code[statement.end - 1];
    const char* separator = last.is("; }") && !code.is_python() ? " " : "; ";
    return within_braces(code, statement, {{last.end(), last.end(), separator + inserted}});
}

Replacements remove_statement(const Outline& code, const Statement& statement) {
    const bool is_whole_body =
        statement.parent->children.size() == 1 && statement.parent->body != kNowhere;
    if (is_whole_body && code.is_python())
        return replace_tokens(code, {statement.begin, statement.end}, "pass");
    if (is_whole_body && is_body_without_braces(code, statement))
        return replace_tokens(code, {statement.begin, statement.end}, "{}");
    if (starts_its_line(code, statement) && ends_its_line(code, statement)) {
        const std::size_t end = end_of_line(code, statement.end - 1) + newline_of(code).size();
        return {{start_of_line(code, statement.begin), std::min(end, code.source().size()), ""}};
    }
    // It shares its line, so it goes together with a separator: the one after it, or else the one
    // before.
    const std::size_t next = code[statement.end].is(";") ? statement.end + 1 : statement.end;
    const bool has_next = next < code.size() && !code[next].starts_line;
    if (has_next) return {{code[statement.begin].begin, code[next].begin, ""}};
    const std::size_t before = code.is_python() && code[statement.begin - 1].is(";")
                                   ? statement.begin - 2
                                   : statement.begin - 1;
    return {{starts_its_line(code, statement) ? code[statement.begin].begin : code[before].end(),
             code[next - 1].end(), ""}};
}

}  // namespace kit::edits
