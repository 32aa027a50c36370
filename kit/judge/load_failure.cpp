#include "judge/load_failure.h"

namespace kit {

void explain_load_failure(const Source& source, bool has_second_report, Report& report) {
    if (!report.failed_while_loading()) return;
    const std::optional<Fact>& top_level = report.counterexample->failure->top_level_line;
    const std::optional<int> line = top_level ? top_level->line : std::nullopt;
    if (line && line != report.diagnosis[0].line) report.diagnosis.push_back(*top_level);
    if (has_second_report) return;
    if (has_unresolved_name(report.diagnosis)) return;  // that comes with advice of its own
    if (!line) {
        report.load_advice = FactKind::kDeleteTestCode;
    } else if (may_be_test_code(source.text, source.syntax, *line)) {
        report.load_advice = Fact(FactKind::kDeleteTestLine, {*line});
    }
}

}  // namespace kit
