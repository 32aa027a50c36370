// Edits that use another variable, or the same ones in another order.
#include <array>
#include <ranges>

#include "edits/kinds/kinds.h"

namespace kit::edits {
namespace {

using Names = std::set<std::string_view>;

// What tells a row's name from its column's, as in dx and dy.
constexpr std::array<std::pair<std::string_view, std::string_view>, 12> kTwinParts{
    {{"x", "y"},
     {"X", "Y"},
     {"r", "c"},
     {"R", "C"},
     {"i", "j"},
     {"a", "b"},
     {"1", "2"},
     {"row", "col"},
     {"Row", "Col"},
     {"row", "column"},
     {"Row", "Column"},
     {"first", "second"}}};

// The names in the file that differ from this one in such a part, at its start or its end.
Names twins_of(std::string_view name, const Names& in_file) {
    Names twins;
    const auto swap_part = [&](std::string_view part, std::string_view other) {
        for (const std::size_t at : {name.find(part), name.rfind(part)}) {
            if (at == kNowhere || (at > 0 && at + part.size() < name.size())) continue;
            const auto twin = in_file.find(std::string(name).replace(at, part.size(), other));
            if (twin != in_file.end()) twins.insert(*twin);
        }
    };
    for (const auto& [one, other] : kTwinParts) {
        swap_part(one, other);
        swap_part(other, one);
    }
    return twins;
}

// How many more times the name stands than its twin, from `first_line` to the token's line.
int surplus(const EditableCode& code, std::size_t token, std::string_view twin, int first_line) {
    std::size_t i = token;
    while (code[i - 1].line >= first_line && i > 0) --i;
    int count = 0;
    for (; i < code.size() && code[i].line <= code[token].line; ++i) {
        if (code[i].text == code[token].text) ++count;
        if (code[i].text == twin) --count;
    }
    return count;
}

std::size_t loop_variable(const EditableCode& code, const Statement& loop) {
    if (!code[loop.begin].is("for")) return kNowhere;
    for (std::size_t i = loop.begin; i < loop.body; ++i) {
        if (code.is_variable(i)) return i;
    }
    return kNowhere;
}

// Code that was copied for the column and not changed throughout: `r > 4 || r > 4`. The line, or
// that and the one before, then has the row's name twice too often.
void use_twin_name(const EditableCode& code, std::size_t token, const Names& in_file,
                   Proposals& proposals) {
    if (code[token].kind != TokenKind::kName || code.is_declared_at(token)) return;
    const std::size_t counter = loop_variable(code, code.statement_at(token));
    const int line = code[token].line;
    for (const std::string_view twin : twins_of(code[token].text, in_file)) {
        const bool is_copied = counter != kNowhere
                                   ? twin == code[counter].text  // for (j = 0; j < 5; i++)
                                   : surplus(code, token, twin, line) == 2 ||
                                         surplus(code, token, twin, line - 1) == 2;
        if (is_copied) {
            proposals.add(EditKind::kCopiedName, {change_token(code, token, std::string(twin))});
        }
    }
}

// grid[a][b], or Java's grid[a].charAt(b).
struct Access {
    Span row;
    Span column;
};

std::vector<Access> accesses_in(const EditableCode& code) {
    std::vector<Access> accesses;
    for (const std::size_t open : code.editable_tokens()) {
        const std::size_t after = code.skip(open);
        const std::size_t second = code.text(after, after + 3) == ".charAt(" ? after + 2 : after;
        if (!code[open].is("[") || (second == after && !code[second].is("["))) continue;
        if (!code.is_variable(open + 1) || !code.is_variable(second + 1)) continue;
        accesses.push_back({{open + 1, after - 1}, {second + 1, code.skip(second) - 1}});
    }
    return accesses;
}

// Only where the column's variable is a row in some other place.
void swap_indexes(const EditableCode& code, Proposals& proposals) {
    const std::vector<Access> accesses = accesses_in(code);
    Names rows;
    for (const Access& access : accesses) rows.insert(code[access.row.begin].text);
    AlikeChanges alike;
    for (const auto& [row, column] : accesses) {
        const std::string old_row(code.text(row));
        const std::string old_column(code.text(column));
        if (!rows.contains(code[column.begin].text) || old_row == old_column) continue;
        alike[std::string(code[row.begin].text)].push_back(change_within(
            code, {row.begin - 2, column.end + 1},
            replace_tokens(code, row, old_column) + replace_tokens(code, column, old_row)));
    }
    proposals.add_alike(EditKind::kSwappedIndexes, alike);
}

// `for i` inside `for i`. Either all the i in the inner loop are its own, or only those in dx[i].
void rename_inner_loop_variable(const EditableCode& code, const Statement& loop,
                                Proposals& proposals) {
    const std::size_t variable = loop_variable(code, loop);
    if (variable == kNowhere) return;
    const std::string_view name = code[variable].text;
    bool is_taken = false;
    for (const Statement* outer = loop.parent; outer->parent != nullptr; outer = outer->parent) {
        is_taken = is_taken || code.find(outer->begin, outer->header_end(), name) != kNowhere;
    }
    // In JavaScript, a variable that is not declared is shared even between functions.
    if (!is_taken && (code.syntax() != Syntax::kJavaScript || code.is_declared_at(variable)))
        return;

    std::string new_name = std::string(name) + "2";
    while (code.find(0, code.size(), new_name) != kNowhere) new_name += "2";
    Changes everywhere;
    Changes as_lone_index;
    for (std::size_t i = loop.begin; i < loop.end; ++i) {
        if (code[i].text != name || !code.is_variable(i)) continue;
        everywhere.push_back(change_within(code, {i, i + 1}, replace_token(code, i, new_name)));
        if (i < loop.body || (code[i - 1].is("[") && code[i + 1].is("]"))) {
            as_lone_index.push_back(everywhere.back());
        }
    }
    proposals.add(EditKind::kLoopVariable, everywhere);
    proposals.add(EditKind::kLoopVariable, as_lone_index);
}

}  // namespace

void propose_name_changes(const EditableCode& code, Proposals& proposals) {
    for (const Statement* statement : code.editable_statements()) {
        rename_inner_loop_variable(code, *statement, proposals);
    }
    const std::vector<std::size_t>& tokens = code.editable_tokens();
    Names in_file;
    for (std::size_t i = 0; i < code.size(); ++i) in_file.insert(code[i].text);
    // From the end, since it is the later copy that has the slip.
    for (const std::size_t token : std::views::reverse(tokens)) {
        use_twin_name(code, token, in_file, proposals);
    }
    swap_indexes(code, proposals);
}

}  // namespace kit::edits
