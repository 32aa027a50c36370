#include "edits/changes.h"

#include <algorithm>

namespace kit::edits {
namespace {

constexpr std::size_t kLongestExcerpt = 80;

// Code for a sentence: on one line, and cut short if it is long.
std::string excerpt(std::string_view text) {
    std::string line;
    for (const char byte : text.substr(0, 10 * kLongestExcerpt)) {
        const bool is_space = byte == ' ' || byte == '\t' || byte == '\r' || byte == '\n';
        if (!is_space || (!line.empty() && line.back() != ' ')) line += is_space ? ' ' : byte;
    }
    if (line.size() <= kLongestExcerpt) return line;
    std::size_t size = kLongestExcerpt;
    while (size > 0 && (line[size] & 0xC0) == 0x80) --size;  // inside a character
    return line.substr(0, size) + " ...";
}

int first_line(const Outline& code, const Statement& statement) {
    return code[statement.begin].line;
}

}  // namespace

Change change_within(const Outline& code, Span shown, const Replacements& replacements) {
    const std::string_view before = code.text(shown);
    Replacements within = replacements;
    for (Replacement& replacement : within) {
        replacement.begin -= code[shown.begin].begin;
        replacement.end -= code[shown.begin].begin;
    }
    const std::string after = with_replacements(before, within);
    return {{ChangeKind::kReplaces, {code[shown.begin].line, excerpt(before), excerpt(after)}},
            replacements};
}

Change change_tokens(const EditableCode& code, Span tokens, const std::string& text) {
    const Span shown{code.operand_around(tokens.begin).begin,
                     std::max(tokens.end, code.operand_around(tokens.end - 1).end)};
    return change_within(code, shown, replace_tokens(code, tokens, text));
}

Change change_token(const EditableCode& code, std::size_t token, const std::string& text) {
    return change_tokens(code, {token, token + 1}, text);
}

Change rewrite(const EditableCode& code, const Statement& statement, const std::string& text) {
    const Span tokens{statement.begin, code.end_of_expression(statement)};
    return change_within(code, tokens, replace_tokens(code, tokens, text));
}

Change add_before(const Outline& code, const Statement& place, const std::string& text) {
    return {{ChangeKind::kAddsBefore, {first_line(code, place), excerpt(text)}},
            insert_before(code, place, text)};
}

Change add_after(const Outline& code, const Statement& place, const std::string& text) {
    return {{ChangeKind::kAddsAfter, {code[place.end - 1].line, excerpt(text)}},
            insert_after(code, place, text)};
}

Change move_before(const Outline& code, const Statement& statement, const Statement& place,
                   const std::string& text) {
    const std::string old_text = text_of(code, statement);
    return {
        {text == old_text ? ChangeKind::kMovesBefore : ChangeKind::kMovesRewritten,
         {first_line(code, statement), excerpt(old_text), first_line(code, place), excerpt(text)}},
        remove_statement(code, statement) + insert_before(code, place, text)};
}

Change move_after(const Outline& code, const Statement& statement, const Statement& place) {
    const std::string text = text_of(code, statement);
    Replacements replacements = insert_after(code, place, text);
    if (code.is_python() && statement.end == place.end) {
        // The block ends with that very statement, so the new line takes the place of the old.
        replacements[0].begin =
            code.source().find_first_of("\r\n", code[statement.begin - 1].end());
    } else {
        replacements = remove_statement(code, statement) + replacements;
    }
    return {{ChangeKind::kMovesAfter,
             {first_line(code, statement), excerpt(text), first_line(code, place)}},
            replacements};
}

Change take_out(const Outline& code, const Statement& statement) {
    return {
        {ChangeKind::kRemoves, {first_line(code, statement), excerpt(text_of(code, statement))}},
        remove_statement(code, statement)};
}

}  // namespace kit::edits
