// Edits for two arrays that were meant to be separate and are really one.
#include "edits/kinds/kinds.h"

namespace kit::edits {
namespace {

// [[0] * 5] * 5
void unshare_python_rows(const EditableCode& code, std::size_t open, Proposals& proposals) {
    const std::size_t times = code.skip(open);
    if (!code[open].is("[") || !code[open + 1].is("[") || !code[times].is("*")) return;
    const std::size_t end = code[times + 2].is("(") ? code.skip(times + 2) : code.skip(times + 1);
    const std::string rows = "[" + std::string(code.text(open + 1, times - 1)) +
                             " for _ in range(" + std::string(code.text(times + 1, end)) + ")]";
    proposals.add(EditKind::kSharedRows, {change_tokens(code, {open, end}, rows)});
}

// Array(5).fill(Array(5).fill(0))
void unshare_javascript_rows(const EditableCode& code, std::size_t fill, Proposals& proposals) {
    if (!code[fill].is("fill") || !code[fill + 1].is("(") || !code[fill + 2].is("Array new ["))
        return;
    const Replacements each_anew = replace_tokens(code, {fill, fill + 2}, "fill().map(() => ");
    proposals.add(EditKind::kSharedRows,
                  {change_within(code, code.operand_around(fill), each_anew)});
}

bool writes_cells_of(const EditableCode& code, const Statement& function, std::string_view grid) {
    for (std::size_t i = function.body; i < function.end; ++i) {
        const bool is_cell = code[i + 1].is("[") && code[code.skip(i + 1)].is("[");
        if (code[i].text == grid && is_cell && code[code.after_indexes(i)].is("=")) return true;
    }
    return false;
}

// A C++ search that writes into the room that it is given takes it by value. In the other languages
// the statement that makes the room's rows is a reset like any other.
void copy_written_room(const EditableCode& code, const Statement& function, Proposals& proposals) {
    if (function.kind != StatementKind::kFunction || code.is_recursive(function)) return;
    for (std::size_t i = function.begin; i < function.body; ++i) {
        if (!code[i].is("&") || !writes_cells_of(code, function, code[i + 1].text)) continue;
        const Replacement by_value{code[i - 1].end(), code[i + 1].begin, " "};
        const Span parameter{code.operand_around(i).begin, i + 2};
        proposals.add(EditKind::kCopy, {change_within(code, parameter, {by_value})});
    }
}

}  // namespace

void propose_copies(const EditableCode& code, Proposals& proposals) {
    for (const std::size_t token : code.editable_tokens()) {
        if (code.is_python()) unshare_python_rows(code, token, proposals);
        if (code.syntax() == Syntax::kJavaScript) unshare_javascript_rows(code, token, proposals);
    }
    for (const Statement* statement : code.editable_statements()) {
        copy_written_room(code, *statement, proposals);
    }
}

}  // namespace kit::edits
