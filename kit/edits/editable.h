// The part of a source text that may be edited: `solution`, the functions that it can reach, and
// the data that they use. An edit anywhere else could wake code that never ran before.
#pragma once

#include <map>
#include <set>
#include <string_view>
#include <vector>

#include "edits/outline.h"

namespace kit::edits {

constexpr std::string_view kLogic = "&& || and or";
constexpr std::string_view kEqualityTests = "== != === !==";

class EditableCode : public Outline {
public:
    EditableCode(std::string_view source, Syntax syntax);

    // In the order of the text.
    [[nodiscard]] const std::vector<const Statement*>& editable_statements() const {
        return editable_;
    }
    // Their tokens, but for types and the headers of functions.
    [[nodiscard]] const std::vector<std::size_t>& editable_tokens() const {
        return editable_tokens_;
    }
    // The innermost one around an editable token.
    [[nodiscard]] const Statement& statement_at(std::size_t token) const {
        return *statement_at_.at(token);
    }

    // A name that is no keyword, type, function or member.
    [[nodiscard]] bool is_variable(std::size_t token) const;
    // Whether a name is being declared here, as the x of `int x` or `for x in`.
    [[nodiscard]] bool is_declared_at(std::size_t token) const;
    // The editable function of that name, or null.
    [[nodiscard]] const Statement* function_named(std::string_view name) const;
    [[nodiscard]] bool calls_own_function(std::size_t begin, std::size_t end) const;

    // The variable that a simple statement declares or assigns as a whole, or kNowhere.
    [[nodiscard]] std::size_t defined_name(const Statement& statement) const;
    // The name of the function or class that a statement defines in any way, or nothing.
    [[nodiscard]] std::string_view defined_function(const Statement& statement) const;
    // A function's parameters and variables.
    [[nodiscard]] std::set<std::string_view> local_names(const Statement& function) const;
    // Where the `]` brackets that follow a token end.
    [[nodiscard]] std::size_t after_indexes(std::size_t token) const;
    // A simple statement's end, without its semicolon.
    [[nodiscard]] std::size_t end_of_expression(const Statement& statement) const;

    // The test, argument or value that holds this token: it ends at `&&`, a comma and the like.
    [[nodiscard]] Span operand_around(std::size_t token) const;

private:
    // A function, a variable or a class's member that lies outside all functions.
    struct Definition {
        const Statement* statement;
        bool is_member;
    };
    using Definitions = std::multimap<std::string_view, Definition>;

    // A definition of a variable that calls nothing but what makes a value.
    [[nodiscard]] bool is_plain_data(const Statement& statement) const;
    void list_definitions(const Statement& parent, Definitions& definitions) const;
    [[nodiscard]] std::vector<const Statement*> used_by(const Statement& user,
                                                        const Definitions& definitions) const;
    [[nodiscard]] std::set<const Statement*> reachable_definitions() const;
    [[nodiscard]] bool is_off_limits(const Statement& statement) const;
    void add_editable(const Statement& statement);

    std::vector<const Statement*> editable_;
    std::vector<std::size_t> editable_tokens_;
    std::map<std::size_t, const Statement*> statement_at_;
    std::map<std::string_view, const Statement*> functions_;
};

// The nearest statement of that kind around this one, not looking past its function. Or null.
const Statement* enclosing(const Statement& statement, StatementKind kind);

// The statement that follows in the same block, or null.
const Statement* next_sibling(const Statement& statement);

}  // namespace kit::edits
