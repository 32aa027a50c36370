#include "judge/test_code.h"

#include <algorithm>

#include "edits/changes.h"
#include "edits/parameters.h"

namespace kit {
namespace {

using edits::EditableCode;
using edits::kNowhere;
using edits::Statement;
using Names = std::set<std::string_view>;

// One statement at the top level, with its `else` or `except` and the rest of its line.
struct Part {
    Statement whole;
    std::string_view function;  // its name, if this defines a function or a class
    Names uses = {};            // the globals that it names
    Names may_change = {};      // those that it does not just print, test or pass to `solution`
};

bool overlap(const Names& one, const Names& other) {
    return std::ranges::any_of(one, [&](auto name) { return other.contains(name); });
}

// The end of the `assert`, `print(...)` or `solution(...)` that starts at this token, or of the `x`
// in `x = solution(...)`. Names inside these do not count as changed. 0 for any other token.
std::size_t end_of_harmless_use(const EditableCode& code, const Statement& whole,
                                std::size_t token) {
    if (code[token].is("assert") && token == whole.begin) return whole.end;
    if (code[token].is("print log solution") && code[token + 1].is("("))
        return code.skip(token + 1);
    return code[token + 1].is("=") && code[token + 2].is("solution") ? token + 1 : 0;
}

void collect_names(const EditableCode& code, const Names& functions,
                   const std::set<std::size_t>& parameters, Part& part) {
    const Names locals = part.function.empty() ? Names() : code.local_names(part.whole);
    std::size_t harmless_until = 0;
    for (std::size_t i = part.whole.begin; i < part.whole.end; ++i) {
        harmless_until = std::max(harmless_until, end_of_harmless_use(code, part.whole, i));
        if (parameters.contains(i)) continue;
        const std::string_view name = code[i].text;
        const bool is_call = functions.contains(name) && !code[i - 1].is(". def function");
        if (!(is_call || code.is_variable(i)) || locals.contains(name)) continue;
        part.uses.insert(name);
        if (i >= harmless_until) part.may_change.insert(name);
    }
}

// Leaves out what is never test code: imports, exports, decorators, settings, and a `__main__`
// block, which is not run.
std::vector<Part> parts_of(const EditableCode& code) {
    std::vector<Part> parts;
    Names functions{"solution"};
    for (const Statement* statement : code.file().children) {
        const edits::Token& first = code[statement->begin];
        const bool continues = !first.starts_line || first.is("else elif except catch finally");
        if (continues && !parts.empty()) {
            parts.back().whole.end = statement->end;
        } else {
            parts.push_back({*statement, code.defined_function(*statement)});
            functions.insert(parts.back().function);
        }
    }
    const auto is_never_test_code = [&](const Part& part) {
        const std::size_t word = code.find(part.whole.begin, part.whole.end,
                                           "__name__ module exports setrecursionlimit prototype");
        return code[part.whole.begin].is("import from @") ||
               (part.function.empty() && word != kNowhere);
    };
    std::erase_if(parts, is_never_test_code);
    const std::set<std::size_t> parameters = edits::parameter_tokens(code);
    for (Part& part : parts) collect_names(code, functions, parameters, part);
    return parts;
}

// `solution` and the functions that call it, directly or not, in any order of definition.
Names find_callers(const std::vector<Part>& parts) {
    Names callers{"solution"};
    for (std::size_t previous_size = 0; callers.size() > previous_size;) {
        previous_size = callers.size();
        for (const Part& part : parts) {
            if (overlap(part.uses, callers)) callers.insert(part.function);
        }
    }
    return callers;
}

// What `solution` uses, what may change any of that, and all that those use in turn.
Names needed_names(const std::vector<Part>& parts, const Names& callers) {
    Names needed{"solution"};
    std::size_t size_before = 0;
    while (needed.size() > size_before) {
        size_before = needed.size();
        for (const Part& part : parts) {
            const bool sets_up = overlap(part.may_change, needed) && !overlap(part.uses, callers);
            if (!sets_up && !needed.contains(part.function)) continue;
            needed.insert(part.uses.begin(), part.uses.end());
            if (!part.function.empty()) needed.insert(part.function);
        }
    }
    return needed;
}

void add_to(TestCode& test_code, const EditableCode& code, const Statement& statement) {
    const edits::Token& first = code[statement.begin];
    const edits::Token& last = code[statement.end - 1];
    for (std::size_t i = first.begin; i < last.end(); ++i) {
        char& byte = test_code.text_without[i];
        if (byte != '\n' && byte != '\r') byte = ' ';
    }
    test_code.removals.push_back(edits::take_out(code, statement));
    for (int line = first.line; line <= last.line; ++line) test_code.lines.push_back(line);
}

}  // namespace

std::optional<TestCode> find_test_code(std::string_view source, Syntax syntax) {
    if (!is_script(syntax)) return std::nullopt;
    const EditableCode code(source, syntax);
    const std::vector<Part> parts = parts_of(code);
    const Names callers = find_callers(parts);
    const Names needed = needed_names(parts, callers);

    std::optional<TestCode> test_code;
    for (const Part& part : parts) {
        const bool is_call = overlap(part.uses, callers) && part.function != "solution";
        const bool sets_up = overlap(part.may_change, needed);
        if (is_call && sets_up) return std::nullopt;
        if (!part.function.empty() || sets_up) continue;
        if (!is_call && !test_code) continue;  // before the first call
        if (!test_code) test_code = {std::string(source), {}, {}};
        add_to(*test_code, code, part.whole);
    }
    return test_code;
}

bool may_be_test_code(std::string_view source, Syntax syntax, int line) {
    const EditableCode code(source, syntax);
    const std::vector<Part> parts = parts_of(code);
    const auto part = std::ranges::find_if(parts, [&](const Part& each) {
        return code[each.whole.begin].line <= line && line <= code[each.whole.end - 1].line;
    });
    if (part == parts.end() || !part->function.empty()) return false;
    const Names callers = find_callers(parts);
    if (overlap(part->uses, callers)) return true;
    // A call of a function that `solution` calls too may be a test of that function.
    Names needed = needed_names(parts, callers);
    std::erase_if(needed, [&](auto name) { return code.function_named(name) != nullptr; });
    return !overlap(part->may_change, needed);
}

}  // namespace kit
