#include "edits/step_limit.h"

#include <algorithm>

#include "edits/layout.h"

namespace kit {
namespace {

using edits::Outline;
using edits::Statement;
using edits::StatementKind;

// Defines the function that counts a step. It returns false.
Replacements counter_definition(const Outline& code, int most_steps) {
    const std::string most = std::to_string(most_steps);
    const std::size_t end = code.source().size();
    switch (code.syntax()) {
        case Syntax::kCpp:
            return {{0, 0,
                     "static long distancing_steps;\nstatic bool distancing_step() { if "
                     "(++distancing_steps > " +
                         most + ") throw 0; return false; }\n"}};
        case Syntax::kJava:
            return {{end, end,
                     "\nclass DistancingSteps { static int count; static boolean step() { if "
                     "(++count > " +
                         most + ") throw new Error(); return false; } }\n"}};
        case Syntax::kJavaScript:
            return {{end, end,
                     "\nfunction distancing_step() { if ((distancing_step.count = "
                     "(distancing_step.count | 0) + 1) > " +
                         most + ") throw 0; return false; }\n"}};
        case Syntax::kPython:
            break;
    }
    // `from __future__ import` must stay first. The iterator raises StopIteration when it runs out.
    for (const Statement* statement : code.file().children) {
        const edits::Token& first = code[statement->begin];
        if (first.kind == edits::TokenKind::kString || code[statement->begin + 1].is("__future__"))
            continue;
        return edits::insert_before(code, *statement,
                                    "distancing_step = iter(range(" + most + ")).__next__");
    }
    return {};
}

Replacements count_step_in(const Outline& code, const Statement& owner) {
    const std::string call =
        code.syntax() == Syntax::kJava ? "DistancingSteps.step()" : "distancing_step()";
    if (code.is_python()) {
        return owner.children.empty() ? Replacements{}
                                      : edits::insert_before(code, *owner.children[0], call);
    }
    // An `if` with its own `else` stays one statement, so a body with no braces needs none.
    const std::size_t place = code[owner.body - 1].end();
    return {{place, place, owner.has_block ? " " + call + ";" : " if (" + call + ") {} else "}};
}

}  // namespace

std::string with_step_limit(std::string_view source, Syntax syntax, int most_steps) {
    const Outline code(source, syntax);
    Replacements insertions = counter_definition(code, most_steps);
    for (const Statement& statement : code.statements()) {
        if (statement.kind == StatementKind::kLoop || code.is_recursive(statement)) {
            for (const Replacement& each : count_step_in(code, statement))
                insertions.push_back(each);
        }
    }
    std::ranges::stable_sort(insertions, {}, &Replacement::begin);
    return with_replacements(source, insertions);
}

}  // namespace kit
