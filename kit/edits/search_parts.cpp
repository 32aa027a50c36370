#include "edits/search_parts.h"

namespace kit::edits {
namespace {

bool is_looked_up(const EditableCode& code, std::string_view name) {
    for (const Statement* branch : code.editable_statements()) {
        if (branch->kind != StatementKind::kBranch) continue;
        const std::size_t use = code.find(branch->begin, branch->body, name);
        if (use == kNowhere) continue;
        const bool has_lookup_method = code[use + 2].is("has contains includes count find");
        if (code[use + 1].is("[") || code[use - 1].is("in") || has_lookup_method) return true;
    }
    return false;
}

// Whether the body makes more work for the loop: it appends to a list that the header names, or
// advances the end of a queue in an array, as in `while (head < tail)`.
bool feeds_itself(const EditableCode& code, const Statement& loop) {
    for (std::size_t i = loop.body; i < loop.end; ++i) {
        const bool advances = code[i].is("tail rear back end") && code[i + 1].is("++ +=");
        if (!code.is_variable(i) || !(advances || is_appended_to(code, i))) continue;
        if (code.find(loop.begin, loop.body, code[i].text) != kNowhere) return true;
    }
    return false;
}

}  // namespace

bool is_appended_to(const Outline& code, std::size_t name) {
    // Also push_back, addFirst, appendleft and the like.
    for (const char* verb :
         {"push", "emplace", "append", "extend", "add", "offer", "insert", "unshift"}) {
        if (code[name + 1].is(".") && code[name + 2].text.starts_with(verb)) return true;
    }
    return false;
}

bool marks_visited(const EditableCode& code, const Statement& statement) {
    const std::size_t name = statement.begin;
    if (statement.kind != StatementKind::kSimple || !code.is_variable(name)) return false;
    const std::size_t equals = code.after_indexes(name);
    const bool sets_element = equals > name + 1 && code[equals].is("=") &&
                              code[equals + 1].is("1 true True") &&
                              equals + 2 == code.end_of_expression(statement);
    return (sets_element || is_appended_to(code, name)) && is_looked_up(code, code[name].text);
}

bool is_inside_search(const EditableCode& code, const Statement& statement) {
    for (const Statement* outer = &statement; outer != nullptr; outer = outer->parent) {
        if (outer->kind == StatementKind::kLoop && feeds_itself(code, *outer)) return true;
        // A lambda with no name, as in forEach, is a loop's body.
        if (outer->kind == StatementKind::kFunction && !outer->name.empty()) {
            return code.is_recursive(*outer);
        }
    }
    return false;
}

bool uses_variable_of(const EditableCode& code, const Statement& statement, const Statement& loop) {
    if (is_script(code.syntax())) return false;  // a variable may outlive its block there
    for (std::size_t i = loop.begin; i < statement.begin; ++i) {
        if (!code.is_variable(i) || !code.is_declared_at(i)) continue;
        for (std::size_t use = statement.begin; use < statement.end; ++use) {
            if (code[use].text == code[i].text && code.is_variable(use)) return true;
        }
    }
    return false;
}

}  // namespace kit::edits
