#include "edits/tokens.h"

#include <algorithm>
#include <optional>
#include <string>

namespace kit::edits {
namespace {

constexpr std::string_view kLongSymbols =
    "=== !== ... <<= >>= == != <= >= && || ++ -- += -= *= /= %= &= |= ^= << >> => -> :: ** // ?. "
    "??";
constexpr std::size_t kLongestType = 40;  // in tokens

bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }
bool is_line_end(char byte) { return byte == '\n' || byte == '\r'; }

// Any byte outside ASCII counts as a letter, so that names may be Korean.
bool is_in_name(char byte) {
    const bool is_letter = (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
    return is_letter || is_digit(byte) || byte == '_' || byte == '$' || (byte & 0x80) != 0;
}

class Tokenizer {
public:
    Tokenizer(std::string_view source, Syntax syntax) : source_(source), syntax_(syntax) {
        while (at_ < source_.size()) {
            if (!skip_space_or_comment()) read_token();
        }
    }

    [[nodiscard]] const std::vector<Token>& tokens() const { return tokens_; }
    [[nodiscard]] const std::vector<std::string_view>& directives() const { return directives_; }

private:
    [[nodiscard]] char peek(std::size_t offset) const {
        return offset < source_.size() ? source_[offset] : '\0';
    }
    [[nodiscard]] bool looking_at(std::string_view text) const {
        return source_.substr(at_, text.size()) == text;
    }
    [[nodiscard]] std::size_t end_of_line(std::size_t from) const {
        return std::min(source_.find_first_of("\r\n", from), source_.size());
    }
    [[nodiscard]] std::size_t after_line_break(std::size_t at) const {
        return at + (peek(at) == '\r' && peek(at + 1) == '\n' ? 2 : 1);
    }
    [[nodiscard]] std::size_t after(std::string_view closer, std::size_t from) const {
        const std::size_t found = source_.find(closer, from);
        return found == kNowhere ? source_.size() : found + closer.size();
    }

    void advance_to(std::size_t end) {
        for (end = std::min(end, source_.size()); at_ < end; ++at_) {
            if (source_[at_] == '\n' || (source_[at_] == '\r' && peek(at_ + 1) != '\n')) ++line_;
        }
    }

    // In bytes. Code from a blog often has no-break spaces, and Korean input has full-width ones.
    [[nodiscard]] std::size_t size_of_space(std::size_t at) const {
        for (const std::string_view space : {" ", "\t", "\f", "\n", "\r", "\u00A0", "\u3000"}) {
            if (source_.substr(at, space.size()) == space) return space.size();
        }
        return 0;
    }

    bool skip_space_or_comment() {
        const char byte = source_[at_];
        if (byte == '\\' && is_line_end(peek(at_ + 1))) {
            advance_to(after_line_break(at_ + 1));  // the line goes on
        } else if (size_of_space(at_) > 0) {
            at_line_start_ = at_line_start_ || is_line_end(byte);
            advance_to(at_ + size_of_space(at_));
        } else if (looking_at(spelling_of(syntax_).line_comment)) {
            advance_to(end_of_line(at_));
        } else if (byte == '#' && at_line_start_ && (syntax_ == Syntax::kCpp || at_ == 0)) {
            const std::size_t end = end_of_directive();
            directives_.push_back(source_.substr(at_, end - at_));
            advance_to(end);
        } else if (syntax_ != Syntax::kPython && looking_at("/*")) {
            advance_to(after("*/", at_ + 2));
        } else {
            return false;
        }
        return true;
    }

    [[nodiscard]] std::size_t end_of_directive() const {
        std::size_t end = end_of_line(at_);
        while (end < source_.size() && source_[end - 1] == '\\') {
            end = end_of_line(after_line_break(end));
        }
        return end;
    }

    // A string that is never closed ends with its line, unless it may hold several.
    [[nodiscard]] std::size_t end_of_quoted(std::string_view quote) const {
        const bool may_span_lines = quote.size() == 3;
        std::size_t end = at_ + quote.size();
        while (end < source_.size() && source_.substr(end, quote.size()) != quote) {
            if (is_line_end(source_[end]) && !may_span_lines) return end;
            end = source_[end] == '\\' ? after_line_break(end + 1) : end + 1;
        }
        return end + quote.size();
    }

    [[nodiscard]] std::string_view quote_at(std::size_t at) const {
        for (const std::string_view quote : {"\"\"\"", "'''", "\"", "'"}) {
            if (source_.substr(at, quote.size()) == quote) return quote;
        }
        return {};
    }

    // A template literal or an f-string is a string up to each `${` or `{`, then code, and then a
    // string again. Each piece of string is a token.
    struct Piece {
        std::size_t end;
        std::string_view open_quote;  // the string's, if code follows this piece
    };

    [[nodiscard]] Piece piece_from(std::size_t at, std::string_view quote) const {
        const bool is_python = syntax_ == Syntax::kPython;
        const std::string_view opener = is_python ? "{" : "${";
        while (at < source_.size() && source_.substr(at, quote.size()) != quote) {
            const std::string_view two = source_.substr(at, 2);
            if (is_python && quote.size() == 1 && is_line_end(two[0])) return {at, {}};
            if (is_python && two == "{{") {
                at += 2;
            } else if (two.starts_with(opener)) {
                return {at + opener.size(), quote};
            } else {
                const bool is_escape = two[0] == '\\' && two != "\\{";
                at = is_escape ? after_line_break(at + 1) : at + 1;
            }
        }
        return {at + quote.size(), {}};
    }

    // In an f-string, a format such as `:>3` or `!r` belongs to the string.
    [[nodiscard]] bool resumes_string() const {
        if (open_brackets_.empty() || open_brackets_.back().empty()) return false;
        const bool starts_format = looking_at(":") || (looking_at("!") && !looking_at("!="));
        return looking_at("}") || (syntax_ == Syntax::kPython && starts_format);
    }

    // The first piece of such a string, if one starts here.
    [[nodiscard]] std::optional<Piece> first_piece() const {
        if (syntax_ == Syntax::kJavaScript && looking_at("`")) return piece_from(at_ + 1, "`");
        if (syntax_ != Syntax::kPython) return std::nullopt;
        const std::size_t prefix_end = end_of_word(false);
        const std::string_view prefix = source_.substr(at_, prefix_end - at_);
        // A t-string, from Python 3.14 on, has the syntax of an f-string.
        if (!is_one_of(prefix, "f F rf rF Rf RF fr fR Fr FR t T rt rT Rt RT tr tR Tr TR"))
            return std::nullopt;
        const std::string_view quote = quote_at(prefix_end);
        if (quote.empty()) return std::nullopt;
        return piece_from(prefix_end + quote.size(), quote);
    }

    // Where the piece that starts here ends, or kNowhere if none does.
    std::size_t take_piece() {
        std::optional<Piece> piece;
        if (resumes_string()) {
            piece = piece_from(at_ + 1, open_brackets_.back());
            open_brackets_.pop_back();
        } else {
            piece = first_piece();
        }
        if (!piece) return kNowhere;
        if (!piece->open_quote.empty()) open_brackets_.push_back(piece->open_quote);
        return piece->end;
    }

    // Only the brackets of the code inside a string matter.
    void track_brackets(const Token& token) {
        if (open_brackets_.empty()) return;
        if (token.opens()) open_brackets_.emplace_back();
        if (token.closes()) open_brackets_.pop_back();
    }

    // A slash between square brackets does not end it.
    [[nodiscard]] std::size_t end_of_regular_expression() const {
        std::size_t end = at_ + 1;
        for (bool in_brackets = false; end < source_.size() && !is_line_end(source_[end]); ++end) {
            if (source_[end] == '/' && !in_brackets) return end + 1;
            if (source_[end] == '[' || source_[end] == ']') in_brackets = source_[end] == '[';
            if (source_[end] == '\\') ++end;
        }
        return end;
    }

    [[nodiscard]] bool starts_regular_expression() const {
        if (syntax_ != Syntax::kJavaScript || source_[at_] != '/') return false;
        return tokens_.empty() || tokens_.back().is("( , = : [ ! && || ? { ; => return");
    }

    // Where the string or regular expression that starts here ends, or kNowhere if none does.
    [[nodiscard]] std::size_t end_of_string() const {
        if (syntax_ == Syntax::kCpp && looking_at("R\"(")) return after(")\"", at_);
        if (!quote_at(at_).empty()) return end_of_quoted(quote_at(at_));
        return starts_regular_expression() ? end_of_regular_expression() : kNowhere;
    }

    [[nodiscard]] std::size_t end_of_word(bool is_number) const {
        std::size_t end = at_;
        const auto continues_number = [&](char byte) {
            return is_number && (byte == '.' || (byte == '\'' && syntax_ == Syntax::kCpp));
        };
        while ((is_in_name(peek(end)) && size_of_space(end) == 0) || continues_number(peek(end)))
            ++end;
        return end;
    }

    [[nodiscard]] std::size_t end_of_symbol() const {
        for (const std::size_t size : {3, 2}) {
            if (is_one_of(source_.substr(at_, size), kLongSymbols)) return at_ + size;
        }
        return at_ + 1;
    }

    void read_token() {
        Token token;
        std::size_t end = take_piece();
        if (end == kNowhere) end = end_of_string();
        if (end != kNowhere) {
            token.kind = TokenKind::kString;
        } else if (is_in_name(source_[at_])) {
            token.kind = is_digit(source_[at_]) ? TokenKind::kNumber : TokenKind::kName;
            end = end_of_word(token.kind == TokenKind::kNumber);
        } else {
            end = end_of_symbol();
        }
        token.text = source_.substr(at_, end - at_);
        token.begin = at_;
        token.line = line_;
        token.starts_line = at_line_start_;
        tokens_.push_back(token);
        track_brackets(token);
        at_line_start_ = false;
        advance_to(end);
    }

    std::string_view source_;
    Syntax syntax_;
    std::size_t at_ = 0;
    int line_ = 1;
    bool at_line_start_ = true;
    std::vector<Token> tokens_;
    std::vector<std::string_view> directives_;
    // For the `${` or `{` of a string, that string's quote. Empty for a bracket of the code.
    std::vector<std::string_view> open_brackets_;
};

void pair_brackets(std::vector<Token>& tokens) {
    std::vector<std::size_t> open;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        if (tokens[i].opens()) open.push_back(i);
        if (!tokens[i].closes() || open.empty()) continue;
        const std::string pair = std::string(tokens[open.back()].text).append(tokens[i].text);
        if (!is_one_of(pair, "() [] {}")) continue;
        tokens[i].partner = open.back();
        tokens[open.back()].partner = i;
        open.pop_back();
    }
}

// Marks the tokens from a generic type's name to its last `>`.
void mark_type(std::vector<Token>& tokens, std::size_t name) {
    int depth = 0;
    for (std::size_t i = name + 1; i < std::min(tokens.size(), name + kLongestType); ++i) {
        if (tokens[i].is("; && || {")) return;  // it was a comparison after all
        if (tokens[i].is("<")) ++depth;
        if (tokens[i].is("> >>")) depth -= static_cast<int>(tokens[i].text.size());
        if (depth > 0) continue;
        for (std::size_t j = name; j <= i; ++j) tokens[j].is_in_type = true;
        return;
    }
}

}  // namespace

std::vector<Token> tokenize(std::string_view source, Syntax syntax) {
    std::vector<Token> tokens = Tokenizer(source, syntax).tokens();
    pair_brackets(tokens);
    for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
        if (tokens[i + 1].is("<") && is_generic_type(tokens[i].text, syntax)) mark_type(tokens, i);
    }
    return tokens;
}

std::vector<std::string_view> directives_in(std::string_view source) {
    return Tokenizer(source, Syntax::kCpp).directives();
}

std::vector<Token> macro_in(std::string_view directive) {
    const std::vector<Token> words = tokenize(directive.substr(1), Syntax::kCpp);
    if (words.size() < 2 || !words[0].is("define")) return {};
    return tokenize(directive.substr(1 + words[1].begin), Syntax::kCpp);
}

}  // namespace kit::edits
