#include "edits/parameters.h"

#include <algorithm>
#include <optional>

namespace kit::edits {
namespace {

struct Function {
    Span parameters;  // without their parentheses
    Span body;
};

std::size_t end_of_innermost_statement(const Outline& code, std::size_t token) {
    std::size_t end = code.size();
    for (const Statement& statement : code.statements()) {
        if (statement.begin <= token && token < statement.end) end = statement.end;
    }
    return end;
}

// What follows the `:` of a lambda, or the `=>` of an arrow function.
Span expression_after(const Outline& code, std::size_t sign) {
    const std::size_t limit = end_of_innermost_statement(code, sign);
    const std::size_t end = code.find_outside_brackets(sign + 1, limit, ", ; ) ] } for");
    return {sign + 1, std::min(end, limit)};
}

// The function whose `lambda`, `=>`, `def` or `function` this token is.
std::optional<Function> function_at(const Outline& code, std::size_t token) {
    if (code.is_python() && code[token].is("lambda")) {
        const std::size_t colon = code.find_outside_brackets(token, code.size(), ":");
        if (colon == kNowhere) return std::nullopt;
        return Function{{token + 1, colon}, expression_after(code, colon)};
    }
    if (code[token].is("=>") && token > 0) {
        const Token& before = code[token - 1];
        const Span parameters =
            before.is(")") ? Span{before.partner + 1, token - 1} : Span{token - 1, token};
        return Function{parameters, expression_after(code, token)};
    }
    if (!code[token].is(code.is_python() ? "def" : "function")) return std::nullopt;
    const std::size_t open = code.find(token, token + 3, "(");
    if (open == kNowhere) return std::nullopt;
    const std::size_t body = code.skip(open);
    const std::size_t end =
        code.is_python() ? end_of_innermost_statement(code, token) : code.skip(body);
    return Function{{open + 1, body - 1}, {body, end}};
}

void add_parameters(const Outline& code, const Function& function, std::set<std::size_t>& tokens) {
    std::set<std::string_view> names;
    const std::size_t end = function.parameters.end;
    for (std::size_t i = function.parameters.begin; i < end; ++i) {
        const bool starts_default_or_type = code[i].is(code.is_python() ? "= :" : "=");
        if (starts_default_or_type) {
            i = std::min(code.find_outside_brackets(i, end, ","), end);
        } else if (code[i].kind == TokenKind::kName) {
            names.insert(code[i].text);
            tokens.insert(i);
        }
    }
    for (std::size_t i = function.body.begin; i < function.body.end; ++i) {
        if (names.contains(code[i].text)) tokens.insert(i);
    }
}

}  // namespace

std::set<std::size_t> parameter_tokens(const Outline& code) {
    std::set<std::size_t> tokens;
    if (code.statements().empty()) return tokens;  // its brackets may not be paired
    for (std::size_t i = 0; i < code.size(); ++i) {
        if (const std::optional<Function> function = function_at(code, i))
            add_parameters(code, *function, tokens);
    }
    return tokens;
}

}  // namespace kit::edits
