#include "edits/editable.h"

#include <algorithm>

namespace kit::edits {
namespace {

// Calls that only make a value, so that data which uses them can be changed or moved safely.
constexpr std::string_view kMakers =
    "range list set dict tuple deque defaultdict len zip float Array from fill map Set Map vector "
    "string pair make_pair asList of";

constexpr std::string_view kEndsOperand = "&& || and or ; , : ? = => return if elif while else for";

constexpr std::string_view kLibraryNames =
    "Math System Arrays Array Object Integer String Collections JSON console sys os cout endl";

bool is_type_name(const Outline& code, std::size_t token) {
    if (code[token].is_in_type || code[token - 1].is("new") || code[token + 1].is("::"))
        return true;
    if (code.syntax() != Syntax::kCpp && code.syntax() != Syntax::kJava) return false;
    // `Point p` or `Point[] p`
    const bool is_array = code[token + 1].is("[") && code[token + 2].is("]");
    return code[is_array ? token + 3 : token + 1].kind == TokenKind::kName;
}

bool makes_function(const Statement& statement) {
    return statement.kind == StatementKind::kSimple && statement.children.size() == 1 &&
           !statement.children[0]->name.empty();
}

}  // namespace

EditableCode::EditableCode(std::string_view source, Syntax syntax) : Outline(source, syntax) {
    const std::set<const Statement*> reachable = reachable_definitions();
    for (const Statement& statement : statements()) {
        if (reachable.contains(&statement)) add_editable(statement);
    }
    for (const auto& [token, statement] : statement_at_) {
        if (statement == nullptr || (*this)[token].is_in_type) continue;
        if (statement->kind == StatementKind::kFunction && token < statement->body) continue;
        editable_tokens_.push_back(token);
    }
}

void EditableCode::add_editable(const Statement& statement) {
    const bool is_allowed = !is_off_limits(statement);
    for (std::size_t token = statement.begin; token < statement.end; ++token) {
        statement_at_[token] = is_allowed ? &statement : nullptr;
    }
    if (!is_allowed) return;
    editable_.push_back(&statement);
    if (statement.kind == StatementKind::kFunction && !statement.name.empty()) {
        functions_[statement.name] = &statement;
    }
    for (const Statement* child : statement.children) add_editable(*child);
}

bool EditableCode::is_off_limits(const Statement& statement) const {
    if (statement.name == "main" || (*this)[statement.begin].is("import from using")) return true;
    return find(statement.begin, statement.own_end(), "__name__ require __import__") != kNowhere;
}

bool EditableCode::is_plain_data(const Statement& statement) const {
    const Outline& code = *this;
    const std::size_t name = defined_name(statement);
    if (name == kNowhere) return false;
    for (std::size_t i = name + 1; i < statement.end; ++i) {
        const bool is_call = code[i].kind == TokenKind::kName && code[i + 1].is("(") &&
                             !is_reserved(code[i].text, syntax());
        if (is_call && !code[i].is(kMakers)) return false;
    }
    return true;
}

void EditableCode::list_definitions(const Statement& parent, Definitions& definitions) const {
    const Outline& code = *this;
    const bool is_member = parent.kind == StatementKind::kClass;
    for (const Statement* statement : parent.children) {
        const Definition definition{statement, is_member};
        if (statement->kind == StatementKind::kClass) {
            list_definitions(*statement, definitions);
        } else if (statement->kind == StatementKind::kFunction) {
            const bool is_constructor = is_one_of(statement->name, "__init__ constructor");
            definitions.emplace(is_constructor ? parent.name : statement->name, definition);
        } else if (const std::size_t name = defined_name(*statement); name != kNowhere) {
            if (defined_function(*statement).empty() && !is_plain_data(*statement)) continue;
            // One statement can define several, as in `dx, dy = ...`.
            for (std::size_t i = name; i < statement->end; i = skip(i)) {
                if (i == name || (code[i - 1].is(",") && code[i].kind == TokenKind::kName)) {
                    definitions.emplace(code[i].text, definition);
                }
            }
        }
    }
}

std::set<std::string_view> EditableCode::local_names(const Statement& function) const {
    const EditableCode& code = *this;
    const std::size_t body = code.find_outside_brackets(function.begin, function.end, "{ => :");
    std::set<std::string_view> locals;
    std::set<std::string_view> globals;
    for (std::size_t i = function.begin; i < function.end; ++i) {
        if (!is_variable(i)) continue;
        std::size_t first = i;  // of the names in `x, y = ...` or `for x, y in`
        while (code[first - 1].is(",") && code.is_variable(first - 2)) first -= 2;
        std::size_t last = i;
        while (code[last + 1].is(",")) last += 2;
        const bool is_assigned =
            code.is_python() && code[first].starts_line && code[last + 1].is("=");
        const bool is_parameter = i < body && code[i - 1].is("( ,");
        if (code[first - 1].is("global")) globals.insert(code[i].text);
        if (is_parameter || is_assigned || code.is_declared_at(first)) locals.insert(code[i].text);
    }
    for (const std::string_view name : globals) locals.erase(name);
    return locals;
}

// The definitions that the names in this one can refer to.
std::vector<const Statement*> EditableCode::used_by(const Statement& user,
                                                    const Definitions& definitions) const {
    const Outline& code = *this;
    const std::set<std::string_view> locals = local_names(user);
    std::vector<const Statement*> used;
    for (std::size_t i = user.begin; i < user.end; ++i) {
        if (code[i].kind != TokenKind::kName || code[i].is("main")) continue;
        // Java keeps variables and methods apart, so there no variable hides a method.
        const bool is_java_call = syntax() == Syntax::kJava && code[i + 1].is("(");
        const bool is_local = !is_java_call && locals.contains(code[i].text);
        const bool follows_dot = code[i - 1].is(". ?.");

        const auto [first, last] = definitions.equal_range(code[i].text);
        for (auto entry = first; entry != last; ++entry) {
            const auto [statement, is_member] = entry->second;
            const bool is_function =
                statement->kind == StatementKind::kFunction || makes_function(*statement);
            if (follows_dot && !is_member) continue;
            if (is_local && is_function) continue;
            used.push_back(statement);
        }
    }
    return used;
}

std::set<const Statement*> EditableCode::reachable_definitions() const {
    Definitions definitions;
    list_definitions(file(), definitions);
    std::vector<const Statement*> waiting;
    const auto [first, last] = definitions.equal_range("solution");
    for (auto entry = first; entry != last; ++entry) waiting.push_back(entry->second.statement);

    std::set<const Statement*> reachable;
    while (!waiting.empty()) {
        const Statement* definition = waiting.back();
        waiting.pop_back();
        if (!reachable.insert(definition).second) continue;
        for (const Statement* used : used_by(*definition, definitions)) waiting.push_back(used);
    }
    return reachable;
}

bool EditableCode::is_variable(std::size_t token) const {
    const Outline& code = *this;
    const Token& name = code[token];
    if (name.kind != TokenKind::kName || is_reserved(name.text, syntax())) return false;
    const Token& before = code[token - 1];
    const bool is_member = before.is(". ?. ::") || (syntax() == Syntax::kCpp && before.is("->"));
    const bool is_called = code[token + 1].is("(");
    return !is_member && !is_called && !name.is(kLibraryNames) && !is_type_name(code, token);
}

bool EditableCode::is_declared_at(std::size_t token) const {
    const Outline& code = *this;
    const Token& before = code[token - 1];
    if (is_python()) return before.is("for global nonlocal");
    if (syntax() == Syntax::kJavaScript) return before.is("let const var");

    // In C++ and Java a declared name follows its type.
    const Token& before_that = code[token - 2];
    if (before.is("& *")) return before_that.is_in_type || before_that.is("auto int string");
    if (before.is("]")) return before_that.is("[");  // int[] name
    if (before.is_in_type) return true;              // vector<int> name
    return before.kind == TokenKind::kName && !before.is("return else new case do and or not");
}

const Statement* EditableCode::function_named(std::string_view name) const {
    const auto found = functions_.find(name);
    return found == functions_.end() ? nullptr : found->second;
}

std::size_t EditableCode::after_indexes(std::size_t token) const {
    std::size_t end = token + 1;
    while ((*this)[end].is("[")) end = skip(end);
    return end;
}

std::size_t EditableCode::end_of_expression(const Statement& statement) const {
    return (*this)[statement.end - 1].is(";") ? statement.end - 1 : statement.end;
}

std::size_t EditableCode::defined_name(const Statement& statement) const {
    const Outline& code = *this;
    if (statement.kind != StatementKind::kSimple) return kNowhere;
    if (code[statement.begin].is("return import from using package typedef global nonlocal throw"))
        return kNowhere;
    // The name comes before any `=`, and after any type.
    for (std::size_t i = statement.begin; i < statement.end; i = skip(i)) {
        const Token& token = code[i];
        if (token.is_in_type) continue;
        if (token.is("= ( ;")) break;
        if (token.kind != TokenKind::kName || is_reserved(token.text, syntax())) continue;
        if (i > statement.begin && is_declared_at(i)) {
            const bool ends_statement = i + 1 == statement.end;
            if (ends_statement || code[after_indexes(i)].is("= ; , ( {")) return i;
        } else if (code[i + 1].is("= ,") || (is_python() && code[i + 1].is(":"))) {
            return i;
        }
    }
    return kNowhere;
}

std::string_view EditableCode::defined_function(const Statement& statement) const {
    const std::size_t name = defined_name(statement);
    if (name == kNowhere) return statement.name;
    const bool is_lambda = find_outside_brackets(name, statement.end, "=> lambda") != kNowhere;
    return is_lambda || makes_function(statement) ? (*this)[name].text : "";
}

bool EditableCode::calls_own_function(std::size_t begin, std::size_t end) const {
    for (std::size_t i = begin; i < end; ++i) {
        if (function_named((*this)[i].text) != nullptr && (*this)[i + 1].is("(")) return true;
    }
    return false;
}

Span EditableCode::operand_around(std::size_t token) const {
    const Outline& code = *this;
    const auto found = statement_at_.find(token);
    if (found == statement_at_.end() || found->second == nullptr) return {token, token + 1};
    const Statement& statement = *found->second;
    Span span{code[token].closes() ? code[token].partner : token, skip(token)};
    while (span.begin > statement.begin) {
        const Token& before = code[span.begin - 1];
        if (before.opens() || (before.is(kEndsOperand) && !before.is_in_type)) break;
        span.begin = before.closes() ? before.partner : span.begin - 1;
    }
    while (span.end < statement.end && !code[span.end].closes() &&
           !code[span.end].is(kEndsOperand)) {
        span.end = skip(span.end);
    }
    return span;
}

const Statement* enclosing(const Statement& statement, StatementKind kind) {
    for (const Statement* outer = statement.parent; outer != nullptr; outer = outer->parent) {
        if (outer->kind == kind) return outer;
        if (outer->kind == StatementKind::kFunction) break;
    }
    return nullptr;
}

const Statement* next_sibling(const Statement& statement) {
    const std::vector<Statement*>& siblings = statement.parent->children;
    const auto next = std::ranges::upper_bound(siblings, statement.begin, {}, &Statement::begin);
    return next == siblings.end() ? nullptr : *next;
}

}  // namespace kit::edits
