// Edits to what a variable starts as.
#include "edits/kinds/kinds.h"
#include "edits/search_parts.h"

namespace kit::edits {
namespace {

void give_initial_value(const EditableCode& code, const Statement& statement, std::size_t name,
                        Proposals& proposals) {
    const std::size_t end = code.after_indexes(name);
    const Token& type = code[statement.begin];
    const bool is_local = enclosing(statement, StatementKind::kFunction) != nullptr;
    if (!is_local || !type.is("bool int char long")) return;
    if (end > name + 1 && is_one_of(code.text(end + 1, end + 4), "{1} {true}")) {  // sets one cell
        proposals.add(EditKind::kInitialValue, {change_tokens(code, {end + 1, end + 4}, "{}")});
    }
    if (!code[end].is("; ,")) return;

    std::vector<std::string> values{"0", "1"};
    if (type.is("bool")) values = {"false", "true"};
    if (end > name + 1) values = {"{}"};
    const std::size_t place = code[end - 1].end();
    for (const std::string& value : values) {
        proposals.add(EditKind::kInitialValue, {change_within(code, {statement.begin, end},
                                                              {{place, place, " = " + value}})});
    }
}

// Turns `memset(v, 0, 25)` into `memset(v, 0, sizeof(v))`.
void mend_size_of_memset(const EditableCode& code, const Statement& call, Proposals& proposals) {
    const std::size_t array = call.begin + 2;
    if (!code[call.begin].is("memset") || !code[array + 1].is(",")) return;
    const std::size_t close = code.skip(call.begin + 1) - 1;
    const std::size_t comma = code.find_outside_brackets(array + 2, close, ",");
    const std::string whole = "sizeof(" + std::string(code[array].text) + ")";
    if (comma == kNowhere || comma + 1 == close || code.text(comma + 1, close) == whole) return;
    proposals.add(EditKind::kMemsetSize, {change_tokens(code, {comma + 1, close}, whole)});
}

// `vector<int> answer(5)` or `answer = [0] * 5`, where the answers are then appended.
void start_list_empty(const EditableCode& code, const Statement& statement, std::size_t name,
                      Proposals& proposals) {
    const Span value{name + 1, code.end_of_expression(statement)};
    if (code.find(value.begin, value.end, "5 places") == kNowhere) return;
    const bool is_cpp = code.syntax() == Syntax::kCpp;
    if (!code[value.begin].is(is_cpp ? "(" : "=")) return;
    for (std::size_t i = statement.end; i < statement.parent->end; ++i) {
        if (code[i].text != code[name].text || !is_appended_to(code, i)) continue;
        const std::string start(code.text(statement.begin, name + 1));
        proposals.add(EditKind::kPresizedAnswer,
                      {rewrite(code, statement, is_cpp ? start : start + " = []")});
        return;
    }
}

}  // namespace

void propose_initial_values(const EditableCode& code, Proposals& proposals) {
    for (const Statement* statement : code.editable_statements()) {
        mend_size_of_memset(code, *statement, proposals);
        const std::size_t name = code.defined_name(*statement);
        if (name == kNowhere) continue;
        if (code.syntax() == Syntax::kCpp) give_initial_value(code, *statement, name, proposals);
        if (code.syntax() != Syntax::kJava) start_list_empty(code, *statement, name, proposals);
    }
}

}  // namespace kit::edits
