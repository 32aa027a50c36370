// Edits that make or clear something more often.
#include <algorithm>

#include "edits/kinds/kinds.h"
#include "edits/kinds/reset_places.h"
#include "edits/kinds/reset_statement.h"
#include "edits/search_parts.h"

namespace kit::edits {
namespace {

constexpr std::size_t kMostResets = 100;

// Whether these tokens, or a function that they call, use the name.
bool uses(const EditableCode& code, std::size_t begin, std::size_t end, std::string_view name,
          std::set<const Statement*>& searched) {
    for (std::size_t i = begin; i < end; ++i) {
        if (code[i].kind != TokenKind::kName) continue;
        if (code[i].text == name) return true;
        const Statement* function = code.function_named(code[i].text);
        if (function != nullptr && searched.insert(function).second &&
            uses(code, function->body, function->end, name, searched)) {
            return true;
        }
    }
    return false;
}

// Whether the function around the place takes the variable as a parameter of the same name.
bool is_passed_to(const EditableCode& code, const Reset& reset, const Place& place) {
    const Statement* function = enclosing(*place.first, StatementKind::kFunction);
    return function != nullptr &&
           code.find(function->begin, function->body, code[reset.name].text) != kNowhere;
}

bool is_set_to_constant(const EditableCode& code, const Reset& reset) {
    const Token& value = code[reset.name + 2];
    return code[reset.name + 1].is("=") &&
           reset.name + 3 == code.end_of_expression(*reset.statement) &&
           (value.kind == TokenKind::kNumber || value.is("true false True False"));
}

bool could_help(const EditableCode& code, const Reset& reset, const Place& place) {
    const Statement& statement = *reset.statement;
    if (place.owner->contains(statement) || statement.contains(*place.owner)) return false;
    const Statement* function = enclosing(statement, StatementKind::kFunction);
    const bool is_in_same_function = function != nullptr && function->contains(*place.owner);
    const bool runs_earlier = is_in_same_function && place.owner->begin < statement.begin &&
                              enclosing(*place.first, StatementKind::kFunction) == function;
    const bool is_local =
        function != nullptr && (reset.form == Reset::Form::kDeclaration ||
                                (reset.form == Reset::Form::kOneOfSeveral && !code.is_python()));
    if (runs_earlier && reset.form == Reset::Form::kDeclaration) return false;
    if (is_local && !is_in_same_function && !is_passed_to(code, reset, place)) return false;
    if (reset.form == Reset::Form::kCall) {
        return !code.function_named(code[reset.name].text)->contains(*place.owner) &&
               (is_in_same_function || place.kind == EditKind::kResetInFunction);
    }
    // A flag is reset for each room or each call. Reset for each person, it would forget the
    // others.
    if (is_set_to_constant(code, reset) && place.owner->kind == StatementKind::kBranch)
        return false;
    std::set<const Statement*> searched;
    return uses(code, place.first->begin, place.owner->end, code[reset.name].text, searched);
}

// Whether anything between the declaration and the end of its block, but outside the place, names
// it.
bool is_needed_outside(const EditableCode& code, const Reset& reset, const Place& place) {
    const Statement& scope = *reset.statement->parent;
    for (std::size_t i = scope.begin; i < scope.end; ++i) {
        const bool is_inside = i >= place.first->begin && i < place.owner->end;
        if (i != reset.name && !is_inside && code[i].text == code[reset.name].text) return true;
    }
    return false;
}

// Resetting a parameter works, but the caller is the better place, so that comes later.
EditKind kind_at(const EditableCode& code, const Reset& reset, const Place& place) {
    const bool is_parameter =
        place.kind == EditKind::kResetInFunction && is_passed_to(code, reset, place);
    return is_parameter ? EditKind::kNewArgument : place.kind;
}

void move_reset(const EditableCode& code, const Reset& reset, const Place& place,
                Proposals& proposals) {
    if (reset.form == Reset::Form::kOneOfSeveral) return;
    Changes changes{
        move_before(code, *reset.statement, *place.first, moved_text(code, reset, *place.owner))};
    // `visited = []` goes together with a loop below it that only adds its rows.
    const Statement* next = next_sibling(*reset.statement);
    if (next != nullptr && next->kind == StatementKind::kLoop && next->children.size() == 1 &&
        code[next->children[0]->begin].text == code[reset.name].text) {
        const Reset rows{next, Reset::Form::kClearing, next->children[0]->begin};
        changes.push_back(
            move_before(code, *next, *place.first, moved_text(code, rows, *place.owner)));
    } else if (reset.form == Reset::Form::kDeclaration && is_needed_outside(code, reset, place)) {
        return;
    }
    proposals.add(kind_at(code, reset, place), changes);
}

void repeat_reset(const EditableCode& code, const Reset& reset, const Place& place,
                  Proposals& proposals) {
    const Statement& statement = *reset.statement;
    const std::string text = repeated_text(code, reset, *place.owner);
    if (text.empty()) return;
    Changes changes{add_before(code, *place.first, text)};
    const std::size_t constant = code.find(statement.begin, reset.name, "const final");
    if (constant != kNowhere && code.syntax() != Syntax::kCpp &&
        statement.parent->contains(*place.owner)) {
        const Replacement variable{code[constant].begin, code[constant + 1].begin,
                                   code[constant].is("const") ? "let " : ""};
        changes.insert(changes.begin(),
                       change_within(code, {constant, reset.name + 1}, {variable}));
    }
    proposals.add(kind_at(code, reset, place), changes);

    if (code.is_python() && statement.parent == &code.file()) {
        const std::string global = "global " + std::string(code[reset.name].text);
        proposals.add(place.kind, {add_before(code, *place.first, global), changes[0]});
    }
}

// For a call with no block of its own to hold a reset, as in any(bfs(p, seen) for p in people).
void pass_new_value(const EditableCode& code, const Reset& reset, Proposals& proposals) {
    const Statement& statement = *reset.statement;
    const bool is_one_variable =
        reset.form == Reset::Form::kDeclaration || reset.form == Reset::Form::kAssignment;
    if (!is_one_variable || !code[reset.name + 1].is("=") || is_set_to_constant(code, reset))
        return;
    const std::string_view name = code[reset.name].text;
    const std::string value(code.text(reset.name + 2, code.end_of_expression(statement)));
    for (const std::size_t call : code.editable_tokens()) {
        const Statement* called = code.function_named(code[call].text);
        if (called == nullptr || !code[call + 1].is("(") || call < statement.end ||
            call >= statement.parent->end)
            continue;
        const std::size_t argument =
            code.find_outside_brackets(call + 2, code.skip(call + 1), name);
        if (argument == kNowhere || !code[argument - 1].is("( ,") || !code[argument + 1].is(", )"))
            continue;
        if (called->contains(code.statement_at(call))) continue;
        proposals.add(EditKind::kNewArgument, {change_token(code, argument, value)});
    }
}

// Python makes a default argument such as `visited=set()` only once, so each search is given its
// own.
void pass_instead_of_default(const EditableCode& code, const Statement& function,
                             Proposals& proposals) {
    for (std::size_t equals = function.begin; equals < function.body; ++equals) {
        if (!code[equals].is("=") || !code[equals + 1].is("set [ {")) continue;
        const std::string argument(code.text(equals - 1, code.operand_around(equals + 1).end));
        for (const std::size_t call : code.editable_tokens()) {
            const bool is_call = code[call].text == function.name && code[call + 1].is("(");
            if (!is_call || function.contains(code.statement_at(call))) continue;
            const std::size_t end = code.skip(call + 1);
            proposals.add(EditKind::kNewArgument,
                          {change_within(code, {call, end},
                                         replace_token(code, end - 1, ", " + argument + ")"))});
        }
    }
}

// Only what is empty or constant at first, and changed later, can need a reset: not dx, nor a room.
bool collects_something(const EditableCode& code, const Reset& reset) {
    if (reset.form == Reset::Form::kCall || reset.form == Reset::Form::kClearing) return true;
    const bool is_flag = is_set_to_constant(code, reset);
    if (is_flag && code[reset.statement->parent->begin].is("if else elif"))
        return false;  // a result
    for (const std::size_t i : code.editable_tokens()) {
        if (i == reset.name || code[i].text != code[reset.name].text) continue;
        const std::size_t after = code.after_indexes(i);
        const bool is_assigned = code[after].is("= += -= |= &= ++") && (is_flag || after > i + 1);
        const bool is_argument = code[i - 1].is("( ,") && code[i + 1].is(", )") && !is_flag;
        if (is_assigned || is_argument || is_appended_to(code, i)) return true;
    }
    return false;
}

// Where the user has written a reset, that is the one to move or to mend. A second one, made from
// the declaration, would pass and leave the first wrong.
bool is_declaration_with_a_reset(const EditableCode& code, const Reset& reset,
                                 const std::vector<Reset>& all) {
    return reset.form != Reset::Form::kClearing &&
           std::ranges::any_of(all, [&](const Reset& other) {
               return other.form == Reset::Form::kClearing &&
                      code[other.name].text == code[reset.name].text;
           });
}

}  // namespace

void propose_resets(const EditableCode& code, Proposals& proposals) {
    std::vector<Reset> resets;
    for (const Statement* statement : code.editable_statements()) {
        for (const Reset& reset : resets_in(code, *statement)) resets.push_back(reset);
        if (code.is_python() && statement->kind == StatementKind::kFunction) {
            pass_instead_of_default(code, *statement, proposals);
        }
    }
    resets.resize(std::min(resets.size(), kMostResets));
    // A call of init() is better moved than a part of it, and any statement better than a global.
    const auto rank = [](const Reset& reset) {
        return std::pair(reset.form != Reset::Form::kCall,
                         enclosing(*reset.statement, StatementKind::kFunction) == nullptr);
    };
    std::ranges::stable_sort(
        resets, [&](const Reset& one, const Reset& other) { return rank(one) < rank(other); });

    const std::vector<Place> places = places_for_resets(code);
    for (const Reset& reset : resets) {
        if (is_inside_search(code, *reset.statement) || !collects_something(code, reset) ||
            is_declaration_with_a_reset(code, reset, resets)) {
            continue;
        }
        const Statement& statement = *reset.statement;
        if (code[statement.begin].is("static") &&
            enclosing(statement, StatementKind::kFunction) != nullptr) {
            const std::string local = moved_text(code, reset, statement);
            proposals.add(EditKind::kResetInFunction,
                          {rewrite(code, statement, local.substr(0, local.rfind(';')))});
        }
        pass_new_value(code, reset, proposals);
        for (const Place& place : places) {
            if (!could_help(code, reset, place)) continue;
            move_reset(code, reset, place, proposals);
            repeat_reset(code, reset, place, proposals);
        }
    }
}

}  // namespace kit::edits
