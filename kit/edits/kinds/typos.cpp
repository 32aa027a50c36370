// Edits to what is nearly always a slip of the hand.
#include "edits/kinds/kinds.h"

namespace kit::edits {
namespace {

// Any other string is left alone, since it could be a path or a command.
void mend_letters(const EditableCode& code, Proposals& proposals) {
    const std::map<std::string_view, char> meant{{"0", 'O'}, {"o", 'O'}, {"p", 'P'}, {"x", 'X'}};
    Changes all;
    for (const std::size_t i : code.editable_tokens()) {
        const std::string_view text = code[i].text;
        const bool is_compared = code[i - 1].is(kEqualityTests) || code[i - 2].is("equals");
        if (code[i].kind != TokenKind::kString || text.size() != 3 || !is_compared) continue;
        const auto letter = meant.find(text.substr(1, 1));
        if (letter == meant.end()) continue;
        all.push_back(change_token(code, i, {text[0], letter->second, text[2]}));
    }
    proposals.add(EditKind::kLetter, all);
}

// In Java, == on two strings asks whether they are the same object.
void compare_strings_with_equals(const EditableCode& code, Proposals& proposals) {
    Changes all;
    for (const std::size_t sign : code.editable_tokens()) {
        if (!code[sign].is("== !=") || !code[sign + 1].is("\"P\" \"O\" \"X\"")) continue;
        const Span test{code.operand_around(sign).begin, sign + 2};
        std::string text = code[sign].is("!=") ? "!" : "";
        text.append(code.text(test.begin, sign)).append(".equals(").append(code[sign + 1].text);
        all.push_back(change_tokens(code, test, text + ")"));
    }
    proposals.add(EditKind::kEquals, all);
}

void swap_assignment_and_comparison(const EditableCode& code, const Statement& statement,
                                    AlikeChanges& alike) {
    const auto change = [&](std::size_t sign, const char* text) {
        const Span shown{code.operand_around(sign - 1).begin, code.operand_around(sign + 1).end};
        alike[text].push_back(change_within(code, shown, replace_token(code, sign, text)));
    };
    if (statement.kind == StatementKind::kSimple && code.is_variable(statement.begin)) {
        const std::size_t sign = code.after_indexes(statement.begin);
        if (code[sign].is("== ===")) change(sign, "=");
    } else if (statement.kind == StatementKind::kBranch) {
        const std::size_t sign = code.find(statement.begin, statement.body, "=");
        if (sign != kNowhere) change(sign, "==");
    }
}

}  // namespace

void propose_typos(const EditableCode& code, Proposals& proposals) {
    mend_letters(code, proposals);
    if (code.syntax() == Syntax::kJava) compare_strings_with_equals(code, proposals);
    AlikeChanges alike;
    for (const Statement* statement : code.editable_statements()) {
        swap_assignment_and_comparison(code, *statement, alike);
    }
    proposals.add_alike(EditKind::kEquals, alike);
}

}  // namespace kit::edits
