#include "edits/kinds/reset_places.h"

#include <optional>

#include "edits/search_parts.h"

namespace kit::edits {
namespace {

constexpr std::size_t kMostPlaces = 60;

bool tests_for_person(const EditableCode& code, const Statement& branch,
                      std::string_view comparisons) {
    if (branch.kind != StatementKind::kBranch) return false;
    const std::size_t letter = code.find(branch.begin, branch.body, "'P' \"P\"");
    return letter != kNowhere && code.find(letter - 2, letter, comparisons) != kNowhere;
}

bool skips_other_cells(const EditableCode& code, const Statement& branch) {
    return tests_for_person(code, branch, "!= !==") && branch.children.size() == 1 &&
           code[branch.children[0]->begin].is("continue return");
}

// Python's docstring and `global` lines stay first.
const Statement* first_action(const EditableCode& code, const Statement& owner) {
    for (const Statement* child : owner.children) {
        const Token& first = code[child->begin];
        if (first.kind != TokenKind::kString && !first.is("global nonlocal")) return child;
    }
    return nullptr;
}

// A reset for each row can pass too, but the one for each cell or person teaches the rule.
bool goes_over_rows(const Statement& loop) {
    return loop.children.size() == 1 && loop.children[0]->kind == StatementKind::kLoop;
}

std::optional<Place> place_at(const EditableCode& code, const Statement& statement) {
    const Statement* first = first_action(code, statement);
    if (skips_other_cells(code, statement)) {
        const Statement* next = next_sibling(statement);
        if (next == nullptr || code[next->begin].is("else elif")) return std::nullopt;
        return Place{statement.parent, next, EditKind::kResetForPerson};
    }
    if (first == nullptr) return std::nullopt;
    // The test may be in a function of its own, as in `if (is_person(r, c))`.
    const bool calls_search = statement.kind == StatementKind::kBranch &&
                              code.calls_own_function(statement.body, statement.end);
    if (calls_search || tests_for_person(code, statement, "== === equals")) {
        return Place{&statement, first, EditKind::kResetForPerson};
    }
    const bool is_function = statement.kind == StatementKind::kFunction;
    if (is_function && !statement.name.empty()) {
        return Place{&statement, first, EditKind::kResetInFunction};
    }
    const bool is_loop = statement.kind == StatementKind::kLoop && !goes_over_rows(statement);
    if (is_loop || is_function) return Place{&statement, first, EditKind::kResetInLoop};
    return std::nullopt;
}

}  // namespace

std::vector<Place> places_for_resets(const EditableCode& code) {
    std::vector<Place> places;
    for (const Statement* statement : code.editable_statements()) {
        const std::optional<Place> place = place_at(code, *statement);
        if (place && !is_inside_search(code, *statement)) places.push_back(*place);
        if (places.size() == kMostPlaces) break;
    }
    return places;
}

}  // namespace kit::edits
