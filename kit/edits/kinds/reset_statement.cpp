#include "edits/kinds/reset_statement.h"

#include <algorithm>
#include <optional>
#include <set>

#include "edits/layout.h"
#include "edits/search_parts.h"

namespace kit::edits {
namespace {

// The variable of memset(v, ...), Arrays.fill(v, ...), v.clear() or v.length = 0; or kNowhere.
std::size_t cleared_by_call(const EditableCode& code, const Statement& statement) {
    const std::size_t word =
        code.find(statement.begin, statement.end, "memset memcpy fill fill_n clear assign length");
    if (word == kNowhere || (code[word].is("length") && !code[word + 1].is("="))) return kNowhere;
    for (std::size_t i = statement.begin; i < statement.end; ++i) {
        if (code.is_variable(i)) return is_appended_to(code, i) ? kNowhere : i;
    }
    return kNowhere;
}

// The one array that a nest of loops fills, or kNowhere if they do anything else.
std::size_t filled_by_loop(const EditableCode& code, const Statement& statement) {
    if (statement.kind == StatementKind::kSimple) {
        const bool sets_element = code.is_variable(statement.begin) &&
                                  code[statement.begin + 1].is("[") &&
                                  code[code.after_indexes(statement.begin)].is("=");
        if (marks_visited(code, statement)) return kNowhere;
        return sets_element ? statement.begin : cleared_by_call(code, statement);
    }
    if (statement.kind != StatementKind::kLoop || code[statement.begin].is("while do"))
        return kNowhere;
    std::size_t name = kNowhere;
    for (const Statement* child : statement.children) {
        if (code.defined_name(*child) != kNowhere) continue;  // such as the row's string
        const std::size_t filled = filled_by_loop(code, *child);
        if (filled == kNowhere || (name != kNowhere && code[filled].text != code[name].text))
            return kNowhere;
        name = filled;
    }
    // In `for (row : visited) fill(row, false)`, the array is the one in the header.
    const std::size_t list = code.find(statement.begin, statement.body, ": of in");
    const bool fills_each_row =
        name != kNowhere && list != kNowhere && code[list - 1].text == code[name].text;
    return fills_each_row ? list + 1 : name;
}

// Loops that are moved among others of the same variables get variables of their own.
std::string with_free_loop_variables(const EditableCode& code, const Statement& loop,
                                     const Statement& place) {
    const Statement* function = place.kind == StatementKind::kFunction
                                    ? &place
                                    : enclosing(place, StatementKind::kFunction);
    std::set<std::string_view> taken;
    for (std::size_t i = loop.begin; function != nullptr && i < loop.end; ++i) {
        if (!code.is_variable(i) || !code.is_declared_at(i)) continue;
        for (const Statement* outer = &place; outer != function->parent; outer = outer->parent) {
            if (code.find(outer->begin, outer->header_end(), code[i].text) != kNowhere)
                taken.insert(code[i].text);
        }
    }
    const std::string text = text_of(code, loop);
    Replacements renames;
    for (const Token& token : tokenize(text, code.syntax())) {
        if (taken.contains(token.text)) renames.push_back({token.end(), token.end(), "_"});
    }
    return with_replacements(text, renames);
}

// C++ cannot assign to an array.
std::string cleared_array(const EditableCode& code, std::size_t name_token) {
    const std::string name(code[name_token].text);
    const auto includes = [&](const char* header) { return code.source().contains(header); };
    if (includes("<cstring>") || includes("<string.h>") || includes("<memory.h>") ||
        includes("<bits/stdc++.h>")) {
        return "memset(" + name + ", 0, sizeof(" + name + "));";
    }
    const bool has_rows = code[code.skip(name_token + 1)].is("[");
    if (has_rows) return "for (auto& row : " + name + ") for (auto& cell : row) cell = 0;";
    return "for (auto& cell : " + name + ") cell = 0;";
}

// Such as init(): it decides nothing, and calls none of the file's functions.
bool only_resets(const EditableCode& code, const Statement& function) {
    return code.find(function.body, function.end, "if while") == kNowhere &&
           !code.calls_own_function(function.body, function.end);
}

std::optional<Reset> as_reset(const EditableCode& code, const Statement& statement) {
    // Only a whole nest of loops counts: its inner loop alone would clear one row.
    const Statement& parent = *statement.parent;
    if (parent.kind == StatementKind::kLoop && filled_by_loop(code, parent) != kNowhere)
        return std::nullopt;
    if (statement.kind == StatementKind::kLoop) {
        const std::size_t name = filled_by_loop(code, statement);
        if (name == kNowhere) return std::nullopt;
        return Reset{&statement, Reset::Form::kClearing, name};
    }
    if (statement.kind != StatementKind::kSimple || code[statement.begin].is("return"))
        return std::nullopt;

    const std::size_t defined = code.defined_name(statement);
    if (defined != kNowhere && !code[defined].is("length")) {
        if (code.function_named(code[defined].text) != nullptr && !statement.children.empty())
            return std::nullopt;
        const bool declares = defined > statement.begin && code.is_declared_at(defined);
        return Reset{&statement, declares ? Reset::Form::kDeclaration : Reset::Form::kAssignment,
                     defined};
    }
    if (const std::size_t name = cleared_by_call(code, statement); name != kNowhere) {
        return Reset{&statement, Reset::Form::kClearing, name};
    }
    const std::size_t call =
        code[statement.begin].is("this self") ? statement.begin + 2 : statement.begin;
    const Statement* called = code.function_named(code[call].text);
    const bool is_only_a_call = code.skip(call + 1) == code.end_of_expression(statement);
    if (called != nullptr && is_only_a_call && only_resets(code, *called)) {
        return Reset{&statement, Reset::Form::kCall, call};
    }
    return std::nullopt;
}

// Or `end`, if there is none outside brackets and types.
std::size_t next_comma(const EditableCode& code, std::size_t begin, std::size_t end) {
    while (begin < end && (!code[begin].is(",") || code[begin].is_in_type))
        begin = code.skip(begin);
    return std::min(begin, end);
}

std::vector<Reset> parts_of_declaration(const EditableCode& code, const Statement& statement,
                                        std::size_t name) {
    const std::size_t end = code.end_of_expression(statement);
    std::vector<Reset> parts;
    for (; name < end; name = next_comma(code, name, end) + 1) {
        const std::size_t equals = code.after_indexes(name);
        const std::string_view value =
            code[equals].is("=") ? code.text(equals + 1, next_comma(code, name, end)) : "";
        parts.push_back({&statement, Reset::Form::kOneOfSeveral, name, value});
    }
    return parts;
}

std::vector<Reset> parts_of_tuple_assignment(const EditableCode& code, const Statement& statement) {
    const std::size_t equals = code.find_outside_brackets(statement.begin, statement.end, "=");
    std::vector<Reset> parts;
    if (equals == kNowhere) return parts;
    std::size_t value = equals + 1;
    for (std::size_t name = statement.begin; name < equals;
         name = next_comma(code, name, equals) + 1) {
        if (value >= statement.end) return {};  // it unpacks one value
        const std::size_t value_end = next_comma(code, value, statement.end);
        parts.push_back(
            {&statement, Reset::Form::kOneOfSeveral, name, code.text(value, value_end)});
        value = value_end + 1;
    }
    return parts;
}

}  // namespace

std::vector<Reset> resets_in(const EditableCode& code, const Statement& statement) {
    const std::optional<Reset> whole = as_reset(code, statement);
    if (!whole) return {};
    const bool defines =
        whole->form == Reset::Form::kDeclaration || whole->form == Reset::Form::kAssignment;
    const std::size_t end = code.end_of_expression(statement);
    if (!defines || next_comma(code, whole->name, end) == end) return {*whole};
    return code.is_python() ? parts_of_tuple_assignment(code, statement)
                            : parts_of_declaration(code, statement, whole->name);
}

std::string moved_text(const EditableCode& code, const Reset& reset, const Statement& place) {
    const Statement& statement = *reset.statement;
    if (statement.kind == StatementKind::kLoop)
        return with_free_loop_variables(code, statement, place);

    std::size_t first = statement.begin;
    while (code[first].is("static public private protected")) ++first;
    std::string text =
        text_of(code, statement).substr(code[first].begin - code[statement.begin].begin);
    // A global starts as zero, and a local only if it is told to.
    const bool has_no_value =
        code[code.after_indexes(reset.name)].is(";") && !code[reset.name - 1].is_in_type;
    if (code.syntax() == Syntax::kCpp && has_no_value) text.insert(text.size() - 1, " = {}");
    return text;
}

std::string repeated_text(const EditableCode& code, const Reset& reset, const Statement& place) {
    const std::string name(code[reset.name].text);
    if (reset.form == Reset::Form::kOneOfSeveral) {
        if (code.syntax() == Syntax::kCpp && code[reset.name + 1].is("["))
            return cleared_array(code, reset.name);
        const char* semicolon = code[reset.statement->end - 1].is(";") ? ";" : "";
        return reset.value.empty() ? "" : name + " = " + std::string(reset.value) + semicolon;
    }
    if (reset.form != Reset::Form::kDeclaration) return moved_text(code, reset, place);
    const std::size_t value = code.after_indexes(reset.name);
    const std::size_t end = reset.statement->end;
    if (code.syntax() == Syntax::kCpp) {
        if (code[reset.name + 1].is("[")) return cleared_array(code, reset.name);
        if (code[value].is(";")) return name + " = {};";
        // `assign` takes a size only together with a value.
        if (code[value].is("(") && code.find_outside_brackets(value + 1, end, ",") != kNowhere)
            return name + ".assign" + std::string(code.text(value, end));
    }
    if (!code[value].is("=")) return "";
    const std::string text = text_of(code, *reset.statement);
    return name + " " + text.substr(text.find('='));
}

}  // namespace kit::edits
