#include "edits/outline.h"

#include <algorithm>

namespace kit::edits {
namespace {

constexpr std::size_t kLongestSource = std::size_t{1} << 20;
constexpr std::size_t kMostTokens = 20'000;
constexpr int kDeepestNesting = 60;

struct NestedTooDeeply {};

bool has_unpaired_bracket(const std::vector<Token>& tokens) {
    return std::ranges::any_of(tokens, [](const Token& token) {
        return (token.opens() || token.closes()) && token.partner == kNowhere;
    });
}

StatementKind kind_for_keyword(const Token& keyword) {
    if (keyword.is("for while do")) return StatementKind::kLoop;
    if (keyword.is("if elif else")) return StatementKind::kBranch;
    if (keyword.is("def")) return StatementKind::kFunction;
    if (keyword.is("class")) return StatementKind::kClass;
    return StatementKind::kOtherBlock;
}

// The names of macros such as `#define rep(i, n) for (int i = 0; i < n; ++i)`.
std::set<std::string_view> loop_macros_in(std::string_view source) {
    std::set<std::string_view> names;
    for (const std::string_view directive : directives_in(source)) {
        const std::vector<Token> words = macro_in(directive);
        if (words.size() < 2 || !words[1].is("(")) continue;
        const std::size_t close = words[1].partner;
        // The macro must be `for (...)` and nothing more, so that the body follows each use of it.
        const bool is_loop_header =
            close < words.size() - 1 && words[close + 1].is("for") && words.back().is(")");
        if (is_loop_header) names.insert(words[0].text);
    }
    return names;
}

}  // namespace

Outline::Outline(std::string_view source, Syntax syntax) : source_(source), syntax_(syntax) {
    if (source.size() <= kLongestSource) tokens_ = tokenize(source, syntax);
    file_.kind = StatementKind::kOtherBlock;
    file_.end = size();
    if (size() > kMostTokens || has_unpaired_bracket(tokens_)) return;
    // A source that is too long has no tokens, and is not searched for macros either.
    if (syntax == Syntax::kCpp && size() > 0) loop_macros_ = loop_macros_in(source);
    try {
        if (is_python()) {
            for (std::size_t at = 0; at < size();) at = read_indented_lines(file_, at);
        } else {
            read_statements(file_, 0, size());
        }
    } catch (const NestedTooDeeply&) {
        file_.children.clear();
        statements_.clear();
    }
}

const Token& Outline::operator[](std::size_t index) const {
    static const Token outside;
    return index < size() ? tokens_[index] : outside;
}

std::string_view Outline::text(std::size_t begin, std::size_t end) const {
    if (begin >= end || end > size()) return {};
    return source_.substr(tokens_[begin].begin, tokens_[end - 1].end() - tokens_[begin].begin);
}

std::size_t Outline::find(std::size_t begin, std::size_t end, std::string_view list) const {
    for (std::size_t i = begin; i < std::min(end, size()); ++i) {
        if (tokens_[i].is(list)) return i;
    }
    return kNowhere;
}

std::size_t Outline::find_outside_brackets(std::size_t begin, std::size_t end,
                                           std::string_view list) const {
    for (std::size_t i = begin; i < std::min(end, size()); i = skip(i)) {
        if (tokens_[i].is(list)) return i;
    }
    return kNowhere;
}

std::size_t Outline::skip(std::size_t index) const {
    const Token& token = (*this)[index];
    return token.opens() && token.partner != kNowhere ? token.partner + 1 : index + 1;
}

bool Outline::is_recursive(const Statement& function) const {
    if (function.kind != StatementKind::kFunction || function.name == function.parent->name)
        return false;
    for (std::size_t i = function.body; i < function.end; ++i) {
        if (tokens_[i].text == function.name && (*this)[i + 1].is("(")) return true;
    }
    return false;
}

Statement& Outline::add_child(Statement& parent, StatementKind kind, std::size_t begin) {
    int depth = 0;
    for (const Statement* outer = &parent; outer != nullptr; outer = outer->parent) ++depth;
    if (depth > kDeepestNesting) throw NestedTooDeeply();

    Statement& child = statements_.emplace_back();
    child.kind = kind;
    child.begin = begin;
    child.parent = &parent;
    parent.children.push_back(&child);
    return child;
}

// Python. Each reader returns the index of the first token that it did not take.

std::size_t Outline::indentation(std::size_t index) const {
    const std::size_t line_break = source_.find_last_of("\r\n", tokens_[index].begin);
    return tokens_[index].begin - (line_break == kNowhere ? 0 : line_break + 1);
}

std::size_t Outline::end_of_logical_line(std::size_t begin) const {
    std::size_t end = skip(begin);
    while (end < size() && !tokens_[end].starts_line) end = skip(end);
    return end;
}

std::size_t Outline::read_indented_lines(Statement& parent, std::size_t begin) {
    std::size_t at = begin;
    while (at < size() && indentation(at) >= indentation(begin)) at = read_python_line(parent, at);
    return at;
}

std::size_t Outline::read_python_line(Statement& parent, std::size_t begin) {
    const std::size_t line_end = end_of_logical_line(begin);
    const std::size_t colon = find_outside_brackets(begin, line_end, ":");
    const Token& first = tokens_[begin];
    const bool is_header =
        colon != kNowhere && (colon + 1 == line_end ||
                              first.is("if elif else for while def class try except finally with"));
    if (!is_header) {
        read_semicolon_list(parent, begin, line_end);
        return line_end;
    }
    Statement& statement = add_child(parent, kind_for_keyword(first), begin);
    if (first.is("def class")) statement.name = tokens_[begin + 1].text;
    statement.body = colon + 1;
    statement.end = line_end;
    statement.has_block = statement.body == line_end && line_end < size() &&
                          indentation(line_end) > indentation(begin);
    if (statement.has_block) {
        statement.end = read_indented_lines(statement, line_end);
    } else {
        read_semicolon_list(statement, statement.body, line_end);
    }
    return statement.end;
}

void Outline::read_semicolon_list(Statement& parent, std::size_t begin, std::size_t end) {
    while (begin < end) {
        const std::size_t stop = std::min(find_outside_brackets(begin, end, ";"), end);
        if (stop > begin) add_child(parent, StatementKind::kSimple, begin).end = stop;
        begin = stop + 1;
    }
}

// The languages with braces.

void Outline::read_statements(Statement& parent, std::size_t begin, std::size_t end) {
    while (begin < end) begin = read_statement(parent, begin, end);
}

void Outline::read_braces(Statement& owner, std::size_t open) {
    owner.body = open + 1;
    owner.end = skip(open);
    owner.has_block = true;
    read_statements(owner, owner.body, tokens_[open].partner);
}

std::size_t Outline::read_statement(Statement& parent, std::size_t begin, std::size_t end) {
    const Token& first = tokens_[begin];
    if (first.is(";")) return begin + 1;
    const bool is_label = first.kind == TokenKind::kName && (*this)[begin + 1].is(":");
    if (is_label || first.is("case")) {
        const std::size_t colon = find_outside_brackets(begin, end, ": ->");
        if (colon != kNowhere) return colon + 1;
    }
    if (first.is("{ if else for while do switch try catch finally") || is_loop_macro(first)) {
        return read_controlled(parent, begin, end);
    }
    return read_plain(parent, begin, end);
}

// The token after a keyword and its condition, if it has one. A bare block has neither.
std::size_t Outline::start_of_body(std::size_t keyword) const {
    if (tokens_[keyword].is("{")) return keyword;
    const bool is_else_if = tokens_[keyword].is("else") && (*this)[keyword + 1].is("if");
    const std::size_t last_word = is_else_if ? keyword + 1 : keyword;
    const bool has_condition = (*this)[last_word + 1].is("(") && !tokens_[last_word].is("else do");
    return has_condition ? skip(last_word + 1) : last_word + 1;
}

// In `for (...) if (a) x; else y;` the `else` belongs to the `if`, and so lies inside the loop.
void Outline::read_dangling_elses(Statement& owner, std::size_t end) {
    while (owner.end < end && tokens_[owner.end].is("else") && !owner.children.empty()) {
        const std::size_t previous = owner.children.back()->begin;
        const bool follows_if = find(previous, previous + 2, "if") != kNowhere;  // or `else if`
        if (!follows_if) return;
        owner.end = read_statement(owner, owner.end, end);
    }
}

// A keyword, perhaps a condition in parentheses, and then a block or one statement.
std::size_t Outline::read_controlled(Statement& parent, std::size_t begin, std::size_t end) {
    const Token& keyword = tokens_[begin];
    const StatementKind kind =
        is_loop_macro(keyword) ? StatementKind::kLoop : kind_for_keyword(keyword);
    Statement& statement = add_child(parent, kind, begin);
    statement.body = start_of_body(begin);
    statement.end = statement.body;
    if ((*this)[statement.body].is("{")) {
        read_braces(statement, statement.body);
    } else if (statement.body < end) {
        statement.end = read_statement(statement, statement.body, end);
        read_dangling_elses(statement, end);
    }
    const bool ends_with_while =
        keyword.is("do") && (*this)[statement.end].is("while") && statement.end + 1 < end;
    if (ends_with_while) statement.end = skip(statement.end + 1);
    return statement.end;
}

// Anything else: it runs to a semicolon, unless it turns out to define a function or a class.
std::size_t Outline::read_plain(Statement& parent, std::size_t begin, std::size_t end) {
    Statement& statement = add_child(parent, StatementKind::kSimple, begin);
    int open_brackets = 0;
    std::size_t at = begin;
    while (at < end) {
        const Token& token = tokens_[at];
        const bool is_outside_brackets = open_brackets == 0;
        if (is_outside_brackets && at > begin && semicolon_is_implied_before(at)) break;
        if (is_outside_brackets && token.is("{") && read_definition(statement, at)) {
            return statement.end;
        }
        if (token.is("{") && opens_function_body(at)) {
            at = read_lambda(statement, at);
            continue;
        }
        if (token.opens()) ++open_brackets;
        if (token.closes()) --open_brackets;
        ++at;
        if (is_outside_brackets && token.is(";")) break;
    }
    statement.end = at;
    return at;
}

// A lambda that is assigned, as in `const bfs = () => {`, takes the variable's name.
std::size_t Outline::read_lambda(Statement& statement, std::size_t open) {
    Statement& lambda = add_child(statement, StatementKind::kFunction, open);
    const std::size_t equals = find_outside_brackets(statement.begin, open, "=");
    std::size_t at = equals;
    while (at < open) at = skip(at);
    const bool is_assigned = at == open;  // an argument of a call would have been skipped
    if (is_assigned) lambda.name = (*this)[equals - 1].text;
    read_braces(lambda, open);
    return lambda.end;
}

// If the `{` opens a class or a function that this statement defines, reads that and returns true.
bool Outline::read_definition(Statement& statement, std::size_t open) {
    const auto find_before_brace = [&](std::string_view words) {
        return find_outside_brackets(statement.begin, open, words);
    };
    if (find_before_brace("= return new") != kNowhere) return false;  // the braces are a value
    const std::size_t parameters = find_before_brace("(");
    const std::size_t keyword = find_before_brace("class struct namespace interface record");
    const bool has_parameters = parameters != kNowhere;

    if (keyword != kNowhere && (!has_parameters || tokens_[keyword].is("record"))) {
        statement.kind = StatementKind::kClass;
        statement.name = tokens_[keyword + 1].text;
    } else if (has_parameters && parameters > statement.begin && opens_function_body(open)) {
        statement.kind = StatementKind::kFunction;
        statement.name = tokens_[parameters - 1].text;
    } else {
        return false;
    }
    read_braces(statement, open);
    return true;
}

// Whether this `{` opens a function's body, and not a list of values.
bool Outline::opens_function_body(std::size_t open) const {
    if ((*this)[open - 1].is(") => ->")) return true;
    // Words such as `const` or `-> int` may stand between the parameters and the body.
    std::size_t first_word = open;
    while (first_word > 0 && !tokens_[first_word - 1].is(") ] } ; = { (")) --first_word;
    const bool follows_parameters = (*this)[first_word - 1].is(")");
    return follows_parameters &&
           tokens_[first_word].is("const noexcept override mutable throws ->");
}

// JavaScript ends a statement at a line break, unless the expression plainly goes on.
bool Outline::semicolon_is_implied_before(std::size_t index) const {
    const Token& next = tokens_[index];
    const Token& last = tokens_[index - 1];
    if (syntax_ != Syntax::kJavaScript || !next.starts_line) return false;
    const bool last_can_end = last.kind != TokenKind::kSymbol || last.closes() || last.is("++ --");
    const bool next_can_start = next.kind != TokenKind::kSymbol || next.is("++ -- !");
    return last_can_end && next_can_start;
}

}  // namespace kit::edits
