// Edits to the parts of a condition.
#include <optional>

#include "edits/kinds/kinds.h"

namespace kit::edits {
namespace {

constexpr std::string_view kTableOrPartition = "'O' \"O\" 'X' \"X\"";

bool tests_cell(const EditableCode& code, Span test) {
    return code.find(test.begin, test.end, kTableOrPartition) != kNowhere;
}

// The tests on both sides of an `&&` or `||`.
Span joined_tests(const EditableCode& code, std::size_t logic) {
    return {code.operand_around(logic - 1).begin, code.operand_around(logic + 1).end};
}

bool is_beside_and(const EditableCode& code, std::size_t logic) {
    const Span tests = joined_tests(code, logic);
    return code[tests.begin - 1].is("&& and") || code[tests.end].is("&& and");
}

Change join_with_and(const EditableCode& code, std::size_t logic) {
    const std::string joint(spelling_of(code.syntax()).and_operator);
    return change_within(code, joined_tests(code, logic), replace_token(code, logic, joint));
}

// With parentheses, if an `&&` beside the two tests would part them.
Change join_with_or(const EditableCode& code, std::size_t logic) {
    const Span tests = joined_tests(code, logic);
    const std::string joint(spelling_of(code.syntax()).or_operator);
    Replacements replacements = replace_token(code, logic, joint);
    if (is_beside_and(code, logic)) {
        const std::size_t begin = code[tests.begin].begin;
        const std::size_t end = code[tests.end - 1].end();
        replacements = {{begin, begin, "("}, replacements[0], {end, end, ")"}};
    }
    return change_within(code, tests, replacements);
}

// The two cells between people on a diagonal: `a != 'X' && b != 'X'` for `(a != 'X' || b != 'X')`,
// the reverse, or the parentheses left out.
void join_corners_otherwise(const EditableCode& code, std::size_t logic, AlikeChanges& alike) {
    const Span left = code.operand_around(logic - 1);
    const Span right = code.operand_around(logic + 1);
    if (!tests_cell(code, left) || !tests_cell(code, right)) return;
    if (code[logic].is("&& and")) {
        alike["either"].push_back(join_with_or(code, logic));
    } else {
        alike["both"].push_back(join_with_and(code, logic));
        if (is_beside_and(code, logic)) alike["parentheses"].push_back(join_with_or(code, logic));
    }
}

// Such as `row != start_row`.
struct CoordinateTest {
    std::string_view left;
    std::string_view right;
    bool wants_equal;
};

std::optional<CoordinateTest> coordinate_test(const EditableCode& code, Span test) {
    if (code[test.begin].is("(") && code.skip(test.begin) == test.end)
        test = {test.begin + 1, test.end - 1};
    const std::size_t sign = code.find_outside_brackets(test.begin, test.end, kEqualityTests);
    if (sign == kNowhere) return std::nullopt;
    for (std::size_t i = test.begin; i < test.end; ++i) {
        const bool is_other_constant = code[i].is("null undefined None true false True False");
        if (code[i].kind == TokenKind::kString || is_other_constant) return std::nullopt;
    }
    return CoordinateTest{code.text(test.begin, sign), code.text(sign + 1, test.end),
                          code[sign].is("== ===")};
}

// A row and a column against those of one cell, or both parts of an offset against 0.
bool compare_with_one_cell(const CoordinateTest& one, const CoordinateTest& other) {
    if (one.wants_equal != other.wants_equal || one.left == other.left) return false;
    if (one.right == "0" && other.right == "0") return true;
    const auto is_variable = [](std::string_view text) {
        return text.find_first_not_of("-0123456789") != kNowhere;
    };
    return one.right != other.right && is_variable(one.right) && is_variable(other.right);
}

// Whether the test is negated, or its branch does nothing but skip the cell. Anywhere else,
// `a == r || b == c` is likely to be the right test for two people in one line.
bool only_skips(const EditableCode& code, std::size_t logic) {
    const std::size_t before = joined_tests(code, logic).begin - 1;
    if (code[before].is("(") && code[before - 1].is("! not")) return true;
    const Statement& branch = code.statement_at(logic);
    if (branch.kind != StatementKind::kBranch || branch.children.size() != 1) return false;
    const Statement& body = *branch.children[0];
    const bool is_short = code.end_of_expression(body) - body.begin <= 2;  // as `return true` is
    return code[body.begin].is("continue pass return") && is_short;
}

// "Not the start" as `a != r && b != c`, or "the start" as `a == r || b == c`. Either takes the
// start's whole row and column for the start.
void leave_out_only_the_start(const EditableCode& code, std::size_t logic, AlikeChanges& alike) {
    const auto left = coordinate_test(code, code.operand_around(logic - 1));
    const auto right = coordinate_test(code, code.operand_around(logic + 1));
    if (!left || !right || !compare_with_one_cell(*left, *right)) return;
    const bool is_and = code[logic].is("&& and");
    if (is_and && !left->wants_equal) {
        alike["start"].push_back(join_with_or(code, logic));
    } else if (!is_and && left->wants_equal && only_skips(code, logic)) {
        alike["start"].push_back(join_with_and(code, logic));
    }
}

// The opposite test, and "is a table" for "is no partition", which differ on a person.
void change_cell_test(const EditableCode& code, std::size_t sign, AlikeChanges& alike) {
    std::string letter(code[sign + 1].text);
    std::string opposite(code[sign].text);
    opposite[0] = opposite[0] == '=' ? '!' : '=';
    alike[opposite + letter].push_back(change_token(code, sign, opposite));
    letter[1] = letter[1] == 'O' ? 'X' : 'O';
    const std::string test = opposite + " " + letter;
    alike[test].push_back(change_tokens(code, {sign, sign + 2}, test));
}

// An array that is read before the bounds are checked.
void test_index_last(const EditableCode& code, std::size_t logic, Proposals& proposals) {
    const Span test = code.operand_around(logic - 1);
    if (code.find(test.begin, test.end, "[ charAt") == kNowhere) return;
    std::size_t end = logic;
    while (code[end].text == code[logic].text) end = code.operand_around(end + 1).end;
    if (code.find(logic, end, "< <= > >=") == kNowhere) return;
    std::string text(code.text(logic + 1, end));
    text.append(" ").append(code[logic].text).append(" ").append(code.text(test));
    proposals.add(EditKind::kOrder, {change_tokens(code, {test.begin, end}, text)});
}

// The other half of each bounds check, in a condition that has only `index < 5` or `index >= 5`.
void add_lower_bounds(const EditableCode& code, const Statement& statement, Proposals& proposals) {
    const Spelling& spelling = spelling_of(code.syntax());
    Changes all;
    for (std::size_t sign = statement.begin; sign < statement.own_end(); ++sign) {
        if (!code[sign].is("< <= > >=") || code[sign].is_in_type) continue;
        if (code[sign - 1].is("0 1") || code[sign + 1].is("0 -")) return;
        const Span test = code.operand_around(sign);
        if (!code[sign + 1].is("4 5") || code[test.begin].is("not !")) continue;
        const std::string index(code.text(test.begin, sign));
        std::string lower = index + " < 0 " + std::string(spelling.or_operator) + " ";
        if (code[sign].is("< <=")) lower = code.is_python() ? "0 <= " : index + " >= 0 && ";
        all.push_back(change_tokens(code, test, lower.append(code.text(test))));
    }
    proposals.add(EditKind::kLowerBound, all);
}

}  // namespace

void propose_condition_changes(const EditableCode& code, Proposals& proposals) {
    AlikeChanges corners;
    AlikeChanges starts;
    AlikeChanges cell_tests;
    for (const std::size_t i : code.editable_tokens()) {
        if (code[i].is(kLogic)) {
            join_corners_otherwise(code, i, corners);
            leave_out_only_the_start(code, i, starts);
            test_index_last(code, i, proposals);
        } else if (code[i].is(kEqualityTests) && code[i + 1].is(kTableOrPartition)) {
            change_cell_test(code, i, cell_tests);
        }
    }
    proposals.add_alike(EditKind::kCorners, corners);
    proposals.add_alike(EditKind::kNotTheStart, starts);
    proposals.add_alike(EditKind::kCellTest, cell_tests);
    for (const Statement* statement : code.editable_statements()) {
        if (statement->kind == StatementKind::kBranch || code[statement->begin].is("return")) {
            add_lower_bounds(code, *statement, proposals);
        }
    }
}

}  // namespace kit::edits
