// Edits to the order in which statements run.
#include "edits/kinds/kinds.h"
#include "edits/search_parts.h"

namespace kit::edits {
namespace {

constexpr int kFurthestMove = 3;  // in statements

bool has_else(const EditableCode& code, const Statement& statement) {
    const Statement* next = next_sibling(statement);
    return next != nullptr && code[next->begin].is("else elif");
}

// An `if` with no `else` that ends by leaving, such as `if (steps == 2) return;`.
bool is_guard(const EditableCode& code, const Statement& statement) {
    return code[statement.begin].is("if") && !statement.children.empty() &&
           code[statement.children.back()->begin].is("return continue break") &&
           !has_else(code, statement);
}

bool tests_limit(const EditableCode& code, const Statement& branch) {
    const std::size_t sign = code.find(branch.begin, branch.body, "> >= == ===");
    return sign != kNowhere && code[sign + 1].is("1 2 3");
}

// Whether `first` is often written above `second` by mistake: a marking above the test that would
// have skipped the cell, the limit above the test for a person, or a `continue` above a counter.
bool belongs_below(const EditableCode& code, const Statement& first, const Statement& second) {
    if (marks_visited(code, first)) return is_guard(code, second) && tests_limit(code, second);
    if (!is_guard(code, first)) return false;
    if (code[second.begin + 1].is("++ +=") || code[second.begin].is("++")) return true;
    const bool tests_for_person = code[second.begin].is("if") && !has_else(code, second) &&
                                  code.find(second.begin, second.body, "'P' \"P\"") != kNowhere;
    return tests_for_person && tests_limit(code, first);
}

void move_below_later_statement(const EditableCode& code, const Statement& statement,
                                Proposals& proposals) {
    const Statement* later = next_sibling(statement);
    for (int passed = 0; passed < kFurthestMove && later != nullptr; ++passed) {
        if (belongs_below(code, statement, *later)) {
            proposals.add(EditKind::kOrder, {move_after(code, statement, *later)});
        }
        later = next_sibling(*later);
    }
}

// A result that is given one level too deep, or on the wrong side of a brace.
void move_out_of_loop(const EditableCode& code, const Statement& loop, Proposals& proposals) {
    if (loop.kind != StatementKind::kLoop || loop.children.size() < 2) return;
    const Statement& last = *loop.children.back();
    const bool gives_result = code[last.begin].is("return") || is_appended_to(code, last.begin);
    if (gives_result && !marks_visited(code, last) && !uses_variable_of(code, last, loop)) {
        proposals.add(EditKind::kOutOfLoop, {move_after(code, last, loop)});
    }
}

// Backtracking: a DFS takes its mark back when it returns.
void unmark_on_the_way_back(const EditableCode& code, const Statement& marking,
                            Proposals& proposals) {
    const Statement* function = enclosing(marking, StatementKind::kFunction);
    if (!code[marking.begin + 1].is("[") || !marks_visited(code, marking)) return;
    const std::size_t value = code.end_of_expression(marking) - 1;
    const std::string_view unmarked =
        code[value].is("1") ? "0" : spelling_of(code.syntax()).false_literal;
    const std::string text = std::string(code.text(marking.begin, value)) + " " +
                             std::string(unmarked) + std::string(code.text(value + 1, marking.end));
    const Statement* last_call = nullptr;
    for (const Statement* later = next_sibling(marking); later != nullptr;
         later = next_sibling(*later)) {
        if (code.find(later->begin, later->end, function->name) != kNowhere) last_call = later;
    }
    if (last_call != nullptr && !has_else(code, *last_call)) {
        proposals.add(EditKind::kUnmark, {add_after(code, *last_call, text)});
    }
}

}  // namespace

void propose_reorderings(const EditableCode& code, Proposals& proposals) {
    for (const Statement* statement : code.editable_statements()) {
        if (enclosing(*statement, StatementKind::kFunction) == nullptr) continue;
        move_below_later_statement(code, *statement, proposals);
        move_out_of_loop(code, *statement, proposals);
        unmark_on_the_way_back(code, *statement, proposals);
    }
}

}  // namespace kit::edits
