#include "judge/entry_point.h"

#include <algorithm>

#include "edits/editable.h"

namespace kit {
namespace {

using edits::EditableCode;
using edits::kNowhere;
using edits::Outline;
using edits::Statement;
using edits::StatementKind;

// From 0, for a function that is nothing like `solution`, to 3.
int resemblance(const Outline& code, const Statement& function) {
    if (edits::is_one_of(function.name, "solution Solution SOLUTION")) {
        const bool is_constructor = function.parent->name == function.name;
        return is_constructor ? 0 : 3;
    }
    if (function.name.contains("olution")) return 2;
    const bool takes_places = code.find(function.begin, function.body, "places") != kNowhere;
    return takes_places && function.name.starts_with("sol") ? 1 : 0;
}

std::optional<Fact> nearest_function(const Outline& code) {
    std::optional<Fact> nearest;
    int best = 0;
    for (const Statement& function : code.statements()) {
        if (function.kind != StatementKind::kFunction) continue;
        const int score = resemblance(code, function);
        if (score <= best) continue;
        best = score;
        nearest = Fact(FactKind::kNearlySolution, {function.name}, code[function.begin].line);
    }
    return nearest;
}

std::optional<int> constructor_line(const Outline& code, std::string_view class_name) {
    for (const Statement& function : code.statements()) {
        if (function.kind == StatementKind::kFunction && function.name == class_name) {
            return code[function.begin].line;
        }
    }
    return std::nullopt;
}

// `export` at the start of a line, or `exports` in a file with no plain `solution`.
std::optional<Fact> javascript_export(const Outline& code, bool has_no_solution) {
    for (std::size_t i = 0; i < code.size(); ++i) {
        if ((code[i].is("export") && code[i].starts_line) ||
            (code[i].is("exports") && has_no_solution &&
             code.find(i, i + 6, "solution") != kNowhere)) {
            return Fact(FactKind::kExported, {}, code[i].line);
        }
    }
    return std::nullopt;
}

// In Python and JavaScript the last definition of a name takes the place of the earlier ones.
std::optional<Fact> redefinition(const EditableCode& code) {
    std::optional<Fact> last;
    bool is_defined = false;
    for (const Statement* statement : code.file().children) {
        const int line = code[statement->begin].line;
        if (code.defined_function(*statement) == "solution") {
            if (is_defined) last = Fact(FactKind::kDefinedAgain, {}, line);
            is_defined = true;
        } else if (is_defined && code[code.defined_name(*statement)].is("solution")) {
            last = Fact(FactKind::kRebound, {}, line);
        }
    }
    return last;
}

// The methods and fields of a Java file that are outside any class.
std::vector<Fact> find_members_outside_class(const EditableCode& code) {
    std::vector<Fact> members;
    if (code.syntax() != Syntax::kJava) return members;
    for (const Statement* statement : code.file().children) {
        const int line = code[statement->begin].line;
        const std::size_t field = code.defined_name(*statement);
        if (statement->kind == StatementKind::kFunction) {
            members.push_back({FactKind::kOutsideClass, {statement->name}, line});
        } else if (field != kNowhere && !code[field + 1].is("{")) {
            members.push_back({FactKind::kOutsideClass, {code[field].text}, line});
        }
    }
    return members;
}

// Older JDKs report a syntax error for these. JDK 25 wraps the file in an implicit class, and
// reports either that its main is missing, or nothing.
void report_members_outside_class(const std::vector<Fact>& members, Report& report) {
    const auto solution = std::ranges::find(members, Details{"solution"}, &Fact::details);
    const bool has_class = solution == members.end();
    if (report.verdict == Verdict::kCE) {
        // The errors from that member on follow from it.
        std::erase_if(report.diagnosis, [&](const Fact& error) {
            return !error.line || error.line >= members[0].line;
        });
        report.diagnosis.push_back(has_class ? members[0] : *solution);
        if (!has_class) report.diagnosis.emplace_back(FactKind::kNoClass);
        return;
    }
    // A file that compiles as Java 14 has none, whatever the rough outline says.
    if (!has_fact(report.warnings, FactKind::kNewerThanJava14)) return;
    std::erase_if(report.warnings,
                  [](const Fact& fact) { return fact.kind == FactKind::kClassName; });
    report.warnings.insert(report.warnings.begin(), has_class ? members[0] : FactKind::kNoClass);
}

void explain_compile_error(const Outline& code, std::vector<Fact>& diagnosis) {
    Fact& cause = diagnosis.at(0);
    if (cause.kind == FactKind::kNeedsConstructor) {
        cause.line = constructor_line(code, cause.details.at(0).text);
        return;
    }
    const bool has_no_solution = cause.kind == FactKind::kNoSolution;
    std::optional<Fact> advice;
    if (code.syntax() == Syntax::kJavaScript) advice = javascript_export(code, has_no_solution);
    if (!advice && has_no_solution) advice = nearest_function(code);
    if (advice) diagnosis.push_back(*advice);
}

}  // namespace

void add_entry_point_advice(const Source& source, Report& report) {
    const EditableCode code(source.text, source.syntax);
    if (const std::vector<Fact> members = find_members_outside_class(code); !members.empty()) {
        return report_members_outside_class(members, report);
    }
    const std::optional<Fact> last = is_script(source.syntax) ? redefinition(code) : std::nullopt;
    if (last && last->kind == FactKind::kRebound &&
        has_fact(report.diagnosis, FactKind::kNoSolution)) {
        report.diagnosis = {*last};
    } else if (report.verdict == Verdict::kCE) {
        explain_compile_error(code, report.diagnosis);
    } else if (last && last->kind == FactKind::kDefinedAgain) {
        report.warnings.push_back(*last);
    }
}

}  // namespace kit
