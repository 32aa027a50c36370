#include "edits/uninitialized.h"

#include <algorithm>
#include <ranges>

namespace kit::edits {
namespace {

// The first word of a statement that declares nothing uninitialized.
constexpr std::string_view kSafeFirstWords =
    "return break continue goto throw delete using typedef static string vector deque queue "
    "priority_queue stack list set multiset map multimap unordered_set unordered_map pair tuple "
    "bitset function stringstream istringstream ostringstream";

// The name in a declarator with no initializer, such as `int* cells[5]`. Otherwise kNowhere.
std::size_t find_bare_name(const Outline& code, Span declarator) {
    std::size_t name = kNowhere;
    for (std::size_t i = declarator.begin; i < declarator.end; i = code.skip(i)) {
        if (code[i].kind == TokenKind::kName) {
            name = i;
        } else if (!code[i].is_in_type && code[i].kind != TokenKind::kNumber &&
                   !code[i].is(":: * & < > [")) {
            return kNowhere;
        }
    }
    return name;
}

// The tokens that may be a declaration: a simple statement, or the first clause of a `for`.
Span get_declaration_span(const Outline& code, const Statement& statement) {
    if (statement.kind == StatementKind::kSimple) return {statement.begin, statement.end};
    if (!code[statement.begin].is("for")) return {0, 0};
    const std::size_t semicolon = code.find(statement.begin, statement.header_end(), ";");
    return semicolon == kNowhere ? Span{0, 0} : Span{statement.begin + 2, semicolon + 1};
}

std::vector<std::size_t> find_bare_names(const Outline& code, const Statement& statement) {
    const Span span = get_declaration_span(code, statement);
    const std::size_t first_word = span.begin + (code[span.begin].is("std") ? 2 : 0);
    if (code[first_word].is(kSafeFirstWords)) return {};
    std::vector<std::size_t> names;
    std::size_t begin = span.begin;
    for (std::size_t i = begin; i < span.end; i = code.skip(i)) {
        if (!code[i].is(", ;") || code[i].is_in_type) continue;
        const std::size_t name = find_bare_name(code, {begin, i});
        if (name != kNowhere && name != span.begin) names.push_back(name);
        begin = i + 1;
    }
    return names;
}

bool is_local(const Outline& code, const Statement& statement) {
    return statement.parent != &code.file() && statement.parent->kind != StatementKind::kClass;
}

bool is_left_out_by_constructor(const Outline& code, const Statement& owner,
                                std::string_view member) {
    return std::ranges::any_of(owner.children, [&](const Statement* function) {
        const bool is_constructor =
            function->kind == StatementKind::kFunction && function->name == owner.name;
        return is_constructor && code.find(function->begin, function->end, member) == kNowhere;
    });
}

}  // namespace

std::vector<Token> find_uninitialized_variables(const Outline& code) {
    std::vector<Token> variables;
    for (const Statement& statement : code.statements()) {
        for (const std::size_t name : find_bare_names(code, statement)) {
            if (is_local(code, statement) ||
                is_left_out_by_constructor(code, *statement.parent, code[name].text)) {
                variables.push_back(code[name]);
            }
        }
    }
    return variables;
}

std::string initialize_bools_to_true(const Outline& code) {
    std::string source(code.source());
    for (const Statement& statement : std::views::reverse(code.statements())) {
        if (!is_local(code, statement) || !code[statement.begin].is("bool")) continue;
        const std::vector<std::size_t> names = find_bare_names(code, statement);
        for (const std::size_t name : std::views::reverse(names)) {
            const bool is_scalar = code[name - 1].is("bool ,") && code[name + 1].is(", ;");
            if (is_scalar) source.insert(code[name].end(), " = true");
        }
    }
    return source;
}

}  // namespace kit::edits
