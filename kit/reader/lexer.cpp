#include "reader/lexer.h"

#include <algorithm>
#include <ranges>
#include <string_view>

namespace kit {
namespace {

using namespace std::string_view_literals;

bool are_cells(std::string_view word) {
    return !word.empty() && word.find_first_not_of("POXpox") == std::string_view::npos;
}

// The size of Markdown's marker on each side of `*P*`, `__P__` or `***P***`, or 0.
std::size_t measure_emphasis(std::string_view word) {
    if (!word.starts_with('*') && !word.starts_with('_')) return 0;
    const std::size_t size = word.find_first_not_of("*_");
    if (size > 3 || word.size() <= 2 * size) return 0;
    return std::ranges::equal(word.substr(0, size),
                              std::views::reverse(word.substr(word.size() - size)))
               ? size
               : 0;
}

// Such as `PO**P**OO`. A single `*` there may be a mistyped cell.
bool are_cells_with_bold(std::string_view word) {
    std::size_t part_count = 0;
    for (const auto part : std::views::split(word, "**"sv)) {
        const bool is_bold = part_count++ % 2 == 1;
        if ((is_bold || !part.empty()) && !are_cells(std::string_view(part))) return false;
    }
    return part_count >= 3 && part_count % 2 == 1;
}

}  // namespace

Lexer::Character Lexer::character(std::size_t offset) {
    const char byte = text_[offset];
    switch (byte) {
        case '\0':
            return {Sort::kLineEnd, 0};
        case '\n':
            return {Sort::kLineEnd, 1};
        case '\r':
            return {Sort::kLineEnd, text_[offset + 1] == '\n' ? 2U : 1U};
        case '"':
            return {Sort::kQuote, 1};
        case '\'':
            return {Sort::kApostrophe, 1};
        case '`':
            return {Sort::kBackquote, 1};
        case ',':
        case ';':
            return {Sort::kComma, 1};
        case '(':
        case ')':
        case '[':
        case ']':
        case '{':
        case '}':
            return {Sort::kBracket, 1};
        case ' ':
        case '\t':
        case '\f':
        case '\v':
        case '\x1A':  // the last ends a DOS file
        case '|':
        case '/':
        case ':':
        case '=':
            return {Sort::kBlank, 1};
        case '\\':
            return {Sort::kBlank, "nrt"sv.contains(text_[offset + 1]) ? 2U : 1U};
        case '#':
        case '*':
            return {offset < comment_end_ ? Sort::kBlank : Sort::kLetter, 1};
        default:
            break;
    }
    const std::size_t size = character_size(byte);
    if (size == 1) return {Sort::kLetter, 1};
    const std::string_view wide = text_.view(offset, offset + size);
    const auto in = [&](std::string_view set) { return set.contains(wide); };
    if (in("“”„＂")) return {Sort::kQuote, size};
    if (in("‘’")) return {Sort::kApostrophe, size};
    if (in("，、")) return {Sort::kComma, size};
    if (in("\u0085\u2028\u2029")) return {Sort::kLineEnd, size};
    const bool box_drawing = wide >= "\u2500" && wide <= "\u257F";
    const bool space =
        (wide >= "\u2000" && wide <= "\u200F") || in("\u00A0\u202F\u2060\u3000\uFEFF");
    return {box_drawing || space ? Sort::kBlank : Sort::kLetter, size};
}

std::size_t Lexer::skip(std::size_t offset, Sort sort) {
    for (Character next = character(offset); next.sort == sort; next = character(offset)) {
        offset += next.size;
    }
    return offset;
}

bool Lexer::key_follows(std::size_t offset) {
    while (text_[offset] == ' ') ++offset;
    return text_[offset] == '=' || (text_[offset] == ':' && text_[offset + 1] != ':');
}

// Where the comment that starts here ends, or 0 if none starts here.
std::size_t Lexer::comment_end() {
    const char first = text_[offset_];
    if (string_end_ != 0 || offset_ < comment_end_ || !"/#-%"sv.contains(first)) return 0;
    const char second = text_[offset_ + 1];
    std::size_t end = offset_ + 1;
    if (first == '/' && second == '*') {
        for (++end; text_[end] != '*' || text_[end + 1] != '/'; ++end) {
            if (text_[end] == '\0') text_.refuse(offset_, Input::kOpenComment);
        }
        return end + 2;
    }
    const bool numbering = previous_ == Token::kWord && "0123456789"sv.contains(second);  // Case #1
    const bool url = previous_ == Token::kWord && text_[offset_ - 1] == ':';
    if ((first == '/' && second == '/' && !url) || (first == '#' && !numbering) ||
        (first == '-' && second == '-' && " [{\"'"sv.contains(text_[offset_ + 2])) ||
        (first == '%' && previous_ == Token::kNewline && " %[{"sv.contains(second))) {
        while (character(end).sort != Sort::kLineEnd) end += character(end).size;
        return end;
    }
    return 0;
}

Token Lexer::next() {
    for (;;) {
        const Token token = scan();
        previous_ = token.kind;
        if (part_ == Part::kCode || token.begin < comment_end_ || token.kind == Token::kNewline ||
            token.kind == Token::kEnd) {
            return token;
        }
    }
}

Token Lexer::scan() {
    Token token;
    bool after_comma = false;
    for (bool found = false; !found;) {
        const auto [sort, size] = character(offset_);
        const char byte = text_[offset_];
        found = true;
        if (string_end_ != 0 && offset_ >= string_end_) {
            string_end_ = 0;
            token = take(Token::kClose, size, '"');
            token.key = key_follows(offset_);
        } else if (const std::size_t end = comment_end(); end != 0 && part_ == Part::kCode) {
            token = take(Token::kComment, end - offset_);
        } else if (end != 0) {
            comment_end_ = end;
            offset_ += byte == '-' ? 2 : 1;
            found = false;
        } else if (sort == Sort::kLineEnd || (byte == '\\' && text_[offset_ + 1] == 'n')) {
            token = take(size == 0 ? Token::kEnd : Token::kNewline, size);
        } else if (sort == Sort::kBracket) {
            const std::size_t index = std::string_view("([{)]}").find(byte);
            token = take(index < 3 ? Token::kOpen : Token::kClose, 1, "([{"[index % 3]);
        } else if (sort == Sort::kLetter) {
            const std::size_t word_end = skip(offset_, Sort::kLetter);
            token = word(offset_, word_end, word_end);
        } else if (sort == Sort::kBlank || sort == Sort::kComma || !open_string(token)) {
            after_comma = after_comma || sort == Sort::kComma;
            offset_ += size;
            found = false;
        }
    }
    token.after_comma = after_comma;
    return token;
}

Token Lexer::take(Token::Kind kind, std::size_t size, char bracket) {
    offset_ += size;
    return {kind, offset_ - size, offset_, bracket};
}

Token Lexer::word(std::size_t begin, std::size_t end, std::size_t resume) {
    const std::string_view letters = text_.view(begin, end);
    Token token{Token::kWord, begin, end};
    if (const std::size_t marker_size = measure_emphasis(letters);
        are_cells(letters.substr(marker_size, letters.size() - 2 * marker_size))) {
        token = {Token::kCellWord, begin + marker_size, end - marker_size};
    } else if (are_cells_with_bold(letters)) {
        token.kind = Token::kCellWord;
    }
    token.quoted = resume != end;
    token.key = key_follows(resume);
    offset_ = resume;
    return token;
}

// A quote counts only if its partner comes before any bracket or line end. So an apostrophe hides
// nothing, and neither does a whole literal inside a string.
bool Lexer::open_string(Token& token) {
    const auto [quote, size] = character(offset_);
    const bool inside_word = quote == Sort::kApostrophe && offset_ > 0 &&
                             "abcdefghijklmnopqrstuvwxyzPOX"sv.contains(text_[offset_ - 1]);
    if (string_end_ != 0 || inside_word) return false;
    std::size_t end = offset_ + size;
    for (Character next = character(end); next.sort != quote; next = character(end)) {
        if (next.sort == Sort::kBracket || next.sort == Sort::kLineEnd) return false;
        end += next.size;
        if (end == comment_end_) return false;
    }
    const std::size_t word_begin = skip(offset_ + size, Sort::kBlank);
    const std::size_t word_end = skip(word_begin, Sort::kLetter);
    if (skip(word_end, Sort::kBlank) == end) {
        token = word(word_begin, word_end, end + character(end).size);
    } else {
        string_end_ = end;
        token = take(Token::kOpen, size, '"');
    }
    return true;
}

}  // namespace kit
