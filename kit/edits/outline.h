// Where a source text's statements begin and end, and which lies inside which. It goes by brackets,
// semicolons and indentation, and understands no expression, so it is only a good guess.
#pragma once

#include <cstddef>
#include <deque>
#include <set>
#include <string_view>
#include <vector>

#include "edits/tokens.h"

namespace kit::edits {

// Tokens `begin` up to `end`.
struct Span {
    std::size_t begin;
    std::size_t end;
};

enum class StatementKind { kSimple, kLoop, kBranch, kFunction, kClass, kOtherBlock };

// Positions are indexes of tokens, and `end` is one past the last.
// An `else` is a statement of its own. A lambda's block is a kFunction inside its statement.
struct Statement {
    StatementKind kind = StatementKind::kSimple;
    std::size_t begin = 0;
    std::size_t body = kNowhere;  // the first token after the header and its `{` or `:`
    std::size_t end = 0;
    bool has_block = false;  // braces or indented lines, and not a body on the header's line
    std::string_view name;   // of a function or a class
    Statement* parent = nullptr;
    std::vector<Statement*> children;

    [[nodiscard]] bool contains(const Statement& other) const {
        return begin <= other.begin && other.end <= end;
    }
    [[nodiscard]] std::size_t header_end() const { return body == kNowhere ? end : body; }
    // Where the first statement inside it begins, or its end if it holds none.
    [[nodiscard]] std::size_t own_end() const {
        return children.empty() ? end : children[0]->begin;
    }
};

// A text that is too long, too deeply nested or has unpaired brackets gets no statements.
class Outline {
public:
    Outline(std::string_view source, Syntax syntax);
    Outline(const Outline&) = delete;
    Outline& operator=(const Outline&) = delete;

    [[nodiscard]] std::string_view source() const { return source_; }
    [[nodiscard]] Syntax syntax() const { return syntax_; }
    [[nodiscard]] bool is_python() const { return syntax_ == Syntax::kPython; }

    [[nodiscard]] std::size_t size() const { return tokens_.size(); }
    // An empty token outside the text, so that looking at a neighbour needs no check.
    const Token& operator[](std::size_t index) const;
    [[nodiscard]] std::string_view text(std::size_t begin, std::size_t end) const;
    [[nodiscard]] std::string_view text(Span span) const { return text(span.begin, span.end); }

    // The first token among `list` from `begin` up to `end`, or kNowhere.
    [[nodiscard]] std::size_t find(std::size_t begin, std::size_t end, std::string_view list) const;
    // The same, not looking inside brackets.
    [[nodiscard]] std::size_t find_outside_brackets(std::size_t begin, std::size_t end,
                                                    std::string_view list) const;
    // The next token, or the one after the closing bracket if this one opens.
    [[nodiscard]] std::size_t skip(std::size_t index) const;

    [[nodiscard]] bool is_recursive(const Statement& function) const;

    [[nodiscard]] const Statement& file() const { return file_; }
    [[nodiscard]] const std::deque<Statement>& statements() const { return statements_; }

private:
    Statement& add_child(Statement& parent, StatementKind kind, std::size_t begin);

    std::size_t read_indented_lines(Statement& parent, std::size_t begin);
    std::size_t read_python_line(Statement& parent, std::size_t begin);
    void read_semicolon_list(Statement& parent, std::size_t begin, std::size_t end);
    [[nodiscard]] std::size_t end_of_logical_line(std::size_t begin) const;
    [[nodiscard]] std::size_t indentation(std::size_t index) const;

    void read_statements(Statement& parent, std::size_t begin, std::size_t end);
    std::size_t read_statement(Statement& parent, std::size_t begin, std::size_t end);
    std::size_t read_controlled(Statement& parent, std::size_t begin, std::size_t end);
    std::size_t read_plain(Statement& parent, std::size_t begin, std::size_t end);
    void read_braces(Statement& owner, std::size_t open);
    void read_dangling_elses(Statement& owner, std::size_t end);
    std::size_t read_lambda(Statement& statement, std::size_t open);
    bool read_definition(Statement& statement, std::size_t open);
    [[nodiscard]] std::size_t start_of_body(std::size_t keyword) const;
    [[nodiscard]] bool is_loop_macro(const Token& token) const {
        return loop_macros_.contains(token.text);
    }
    [[nodiscard]] bool opens_function_body(std::size_t open) const;
    [[nodiscard]] bool semicolon_is_implied_before(std::size_t index) const;

    std::string_view source_;
    Syntax syntax_;
    std::vector<Token> tokens_;
    std::set<std::string_view> loop_macros_;
    Statement file_;
    std::deque<Statement> statements_;  // in the order of their first tokens
};

}  // namespace kit::edits
