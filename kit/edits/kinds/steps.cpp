// Edits to where a step leads, and to the count of steps.
#include "edits/kinds/kinds.h"
#include "edits/search_parts.h"

namespace kit::edits {
namespace {

constexpr std::size_t kLargestTable = 26;  // a seat and the 12 cells around it

struct Entry {
    Span tokens;
    int value;
};

// The numbers of a table of directions that opens here, such as {-1, 1, 0, 0}. None for anything
// else.
std::vector<Entry> table_at(const EditableCode& code, std::size_t open) {
    std::vector<Entry> entries;
    for (std::size_t i = open; i < code.skip(open); ++i) {
        if (code[i].is("0 1 2")) {
            const int size = code[i].text[0] - '0';
            const bool is_negative = code[i - 1].is("-");
            entries.push_back({{is_negative ? i - 1 : i, i + 1}, is_negative ? -size : size});
        } else if (!code[i].is(", - ( ) [ ] { }")) {
            return {};
        }
    }
    return entries.size() >= 4 ? entries : std::vector<Entry>{};
}

// Whether the pair that holds this entry, such as (1, 1), stands twice in the table.
bool is_in_repeated_pair(const EditableCode& code, std::size_t open, const Entry& entry) {
    std::size_t pair = entry.tokens.begin;
    while (!code[pair].opens()) --pair;
    for (std::size_t other = open + 1; other < code.skip(open); ++other) {
        if (other != pair &&
            code.text(other, code.skip(other)) == code.text(pair, code.skip(pair))) {
            return true;
        }
    }
    return false;
}

// The steps of a whole table cancel out, and no direction stands twice. An entry is changed only
// to make one of those true: the rule is symmetric, so spoiling a sound table can pass too.
void mend_table(const EditableCode& code, std::size_t open, const std::vector<Entry>& entries,
                Proposals& proposals) {
    int sum = 0;
    for (const Entry& entry : entries) sum += entry.value;
    for (const Entry& entry : entries) {
        const int value = is_in_repeated_pair(code, open, entry) ? -entry.value : entry.value - sum;
        if (value == entry.value || value < -2 || value > 2) continue;
        proposals.add(EditKind::kStep,
                      {change_within(code, {open, code.skip(open)},
                                     replace_tokens(code, entry.tokens, std::to_string(value)))});
    }
}

// Whether the statement, one inside it or a test around it has `variable`, that sign and 1 or 2.
bool has_offset_nearby(const EditableCode& code, const Statement& statement,
                       std::string_view variable, std::string_view sign) {
    const Statement* outermost = &statement;
    while (outermost->parent->kind == StatementKind::kBranch) outermost = outermost->parent;
    for (std::size_t i = outermost->begin; i < statement.end; ++i) {
        if (code[i].text == variable && code[i + 1].is(sign) && code[i + 2].is("1 2")) return true;
    }
    return false;
}

// The sign of an offset, such as the index in `room[r][c + 1]`, in a line that was copied for
// another direction: the rest of it has the other sign.
void mend_offset(const EditableCode& code, std::size_t sign, Proposals& proposals) {
    const bool is_offset = code[sign - 2].is("[ ( ,") && code.is_variable(sign - 1) &&
                           code[sign + 1].is("1 2") && code[sign + 2].is("] ) ,");
    if (!is_offset) return;
    const Statement& statement = code.statement_at(sign);
    const char* other_sign = code[sign].is("+") ? "-" : "+";
    const bool is_copied = has_offset_nearby(code, statement, code[sign - 1].text, other_sign);
    if (is_copied && !marks_visited(code, statement)) {
        proposals.add(EditKind::kStep, {change_token(code, sign, other_sign)});
    }
}

// A search that passes on its distance unchanged. The distance is what it compares with its limit.
void add_one_to_distance(const EditableCode& code, std::size_t name, Proposals& proposals) {
    const Statement& statement = code.statement_at(name);
    const bool is_whole_item = code[name - 1].is(",") && code[name + 1].is(", ) ] }");
    const bool is_unpacked = code.find(name, statement.own_end(), "= of in :") != kNowhere &&
                             statement.kind != StatementKind::kBranch;
    if (!is_whole_item || is_unpacked || !is_inside_search(code, statement)) return;
    for (const std::size_t use : code.editable_tokens()) {
        const bool is_compared = code[use + 1].is("< <= > >= == ===") && code[use + 2].is("1 2 3");
        if (code[use].text != code[name].text || !is_compared) continue;
        proposals.add(EditKind::kStep,
                      {change_token(code, name, std::string(code[name].text) + " + 1")});
        return;
    }
}

}  // namespace

void propose_step_changes(const EditableCode& code, Proposals& proposals) {
    std::size_t end_of_table = 0;
    for (const std::size_t i : code.editable_tokens()) {
        if (i < end_of_table) continue;
        if (code[i].is("+ -")) mend_offset(code, i, proposals);
        if (code.is_variable(i)) add_one_to_distance(code, i, proposals);
        const std::vector<Entry> table = table_at(code, i);
        if (table.empty()) continue;
        if (table.size() <= kLargestTable) mend_table(code, i, table, proposals);
        end_of_table = code.skip(i);
    }
}

}  // namespace kit::edits
