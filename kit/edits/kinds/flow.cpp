// Edits to how a loop is left, and to what becomes of a result.
#include "edits/kinds/kinds.h"
#include "edits/search_parts.h"

namespace kit::edits {
namespace {

constexpr std::string_view kTruthValues = "0 1 true false True False";

// The two truth values, spelt as the function returns one of them somewhere.
std::set<std::string_view> returned_constants(const EditableCode& code, const Statement* function) {
    std::set<std::string_view> values;
    const Spelling& spelling = spelling_of(code.syntax());
    for (std::size_t i = function->body; i < function->end; ++i) {
        if (!code[i].is("return")) continue;
        if (code[i + 1].is("0 1")) values.insert({std::string_view("0"), std::string_view("1")});
        if (code[i + 1].is("true false True False"))
            values.insert({spelling.true_literal, spelling.false_literal});
    }
    return values;
}

bool is_call(const EditableCode& code, std::size_t begin, std::size_t end) {
    return code[begin + 1].is("(") && code.skip(begin + 1) == end;
}

// A condition that holds when the call in these tokens equals `value`. For false, `go()`
// gives `!go()` and `!go()` gives `go()`; for 0, `go()` gives `go() == 0`.
std::string condition_for(const EditableCode& code, std::size_t begin, std::size_t end,
                          std::string_view value) {
    const bool is_negated = code[begin].is("! not");
    std::string call(code.text(is_negated ? begin + 1 : begin, end));
    if (!is_negated && is_one_of(value, "0 1")) return call.append(" == ").append(value);
    const bool wants_false = is_one_of(value, "0 false False");
    if (wants_false == is_negated) return call;
    return call.insert(0, spelling_of(code.syntax()).not_prefix);
}

// Such as `if (!dfs(...)) return false`.
std::string return_if(const EditableCode& code, std::size_t begin, std::size_t end,
                      std::string_view value) {
    const std::string test = condition_for(code, begin, end, value);
    const std::string header = code.is_python() ? "if " + test + ":" : "if (" + test + ")";
    return header + " return " + std::string(value);
}

// Whether this `return` gives what the function gives at its end, when it has found nothing.
bool returns_nothing_found(const EditableCode& code, const Statement& statement) {
    const std::size_t end = code.end_of_expression(statement);
    const Statement& last = *enclosing(statement, StatementKind::kFunction)->children.back();
    if (end == statement.begin + 1) return true;
    return code.text(statement.begin, end) == code.text(last.begin, code.end_of_expression(last));
}

// One direction that leads nowhere says nothing about the others.
void go_on_with_loop(const EditableCode& code, const Statement& statement, AlikeChanges& alike) {
    const Token& word = code[statement.begin];
    const bool is_guarded_in_loop = statement.parent->kind == StatementKind::kBranch &&
                                    enclosing(statement, StatementKind::kLoop) != nullptr;
    if (!is_guarded_in_loop) return;
    if (word.is("break") || (word.is("return") && returns_nothing_found(code, statement))) {
        alike[std::string(word.text)].push_back(rewrite(code, statement, "continue"));
    }
}

// `dfs(...)` drops what the call found, and `return dfs(...)` tries only one direction.
void return_when_found(const EditableCode& code, const Statement& statement, AlikeChanges& alike) {
    const bool returns = code[statement.begin].is("return");
    const std::size_t begin = returns ? statement.begin + 1 : statement.begin;
    const std::size_t name = code[begin].is("! not") ? begin + 1 : begin;
    const std::size_t end = code.end_of_expression(statement);
    const Statement* called = code.function_named(code[name].text);
    if (called == nullptr || !is_call(code, name, end)) return;
    const Statement* caller = enclosing(statement, StatementKind::kFunction);
    for (const std::string_view value : returned_constants(code, caller)) {
        alike[std::string(called->name).append(value)].push_back(
            rewrite(code, statement, return_if(code, begin, end, value)));
    }
}

bool is_set_before(const EditableCode& code, std::string_view name, const Statement& loop) {
    for (const Statement* earlier : loop.parent->children) {
        if (earlier == &loop) break;
        const std::size_t defined = code.defined_name(*earlier);
        if (defined != kNowhere && code[defined].text == name && code[defined + 1].is("="))
            return true;
    }
    return false;
}

// A result that is assigned in a loop keeps only what the last round found.
void keep_earlier_result(const EditableCode& code, const Statement& statement,
                         Proposals& proposals) {
    const Statement* loop = enclosing(statement, StatementKind::kLoop);
    const std::size_t end = code.end_of_expression(statement);
    const std::size_t equals = code.find_outside_brackets(statement.begin, end, "=");
    if (loop == nullptr || equals == kNowhere || marks_visited(code, statement)) return;
    const auto add = [&](const Change& change) {
        proposals.add(EditKind::kOverwrittenResult, {change});
    };

    const bool is_constant = equals + 2 == end && code[equals + 1].is(kTruthValues);
    if (!is_constant) {
        const bool declares = equals != code.after_indexes(statement.begin);
        const bool is_a_verdict = code.calls_own_function(equals, end) ||
                                  code.find_outside_brackets(equals, end, "< <= > >=") != kNowhere;
        if (declares || !is_a_verdict) return;
        for (const char* combination : {"&=", "|="}) {
            add(change_within(code, {statement.begin, end},
                              replace_token(code, equals, combination)));
        }
        return;
    }
    const Statement& parent = *statement.parent;
    if (code[parent.begin].is("else") && parent.children.size() == 1) add(take_out(code, parent));
    if (parent.kind != StatementKind::kLoop) return;
    for (; loop != nullptr; loop = enclosing(*loop, StatementKind::kLoop)) {
        if (is_set_before(code, code[equals - 1].text, *loop))
            return add(take_out(code, statement));
        if (uses_variable_of(code, statement, *loop)) continue;
        add(move_before(code, statement, *loop, text_of(code, statement)));
    }
}

// One `return` with the wrong answer, or all of a function's.
void return_the_opposite(const EditableCode& code, const Statement& function,
                         Proposals& proposals) {
    const std::map<std::string_view, const char*> opposites{{"0", "1"},        {"1", "0"},
                                                            {"true", "false"}, {"false", "true"},
                                                            {"True", "False"}, {"False", "True"}};
    Changes all;
    for (std::size_t i = function.body; i < function.end; ++i) {
        const bool is_alone = code[i + 2].is("; }") || code[i + 2].line != code[i].line;
        if (!code[i].is("return") || !code[i + 1].is(kTruthValues) || !is_alone) continue;
        all.push_back(change_within(code, {i, i + 2},
                                    replace_token(code, i + 1, opposites.at(code[i + 1].text))));
        proposals.add(EditKind::kReturnedConstant, {all.back()});
    }
    proposals.add(EditKind::kReturnedConstant, all);
}

}  // namespace

void propose_flow_changes(const EditableCode& code, Proposals& proposals) {
    AlikeChanges exits;
    AlikeChanges calls;
    for (const Statement* statement : code.editable_statements()) {
        if (statement->kind == StatementKind::kFunction) {
            return_the_opposite(code, *statement, proposals);
        }
        const bool is_in_function = enclosing(*statement, StatementKind::kFunction) != nullptr;
        if (statement->kind != StatementKind::kSimple || !is_in_function) continue;
        go_on_with_loop(code, *statement, exits);
        return_when_found(code, *statement, calls);
        keep_earlier_result(code, *statement, proposals);
    }
    proposals.add_alike(EditKind::kLoopExit, exits);
    proposals.add_alike(EditKind::kDroppedResult, calls);
}

}  // namespace kit::edits
