#include "report/verdict_json.h"

#include "report/json.h"

namespace kit {
namespace {

JsonFields call_fields(const CallView& call) {
    return {{"places", to_text(call.places)},
            {"expected", to_text(call.expected)},
            {"got", call.values ? to_text(*call.values) : "null"}};
}

std::string call_json(const CallView& call) {
    JsonFields fields = call_fields(call);
    fields.emplace_back("output", json_string(clipped(call.printed)));
    return json_object(fields);
}

std::string edit_json(const EditView& edit) {
    return json_object({{"lines", to_text(edit.lines)},
                        {"diff", json_string(edit.unified_diff)},
                        {"source", json_string(edit.source)},
                        {"sentence", json_string(edit.sentence)}});
}

std::string diagnosis_text(const ReportView& view) {
    return join(view.diagnosis, "\n", [](const Sentence& sentence) { return sentence.text; });
}

JsonFields report_fields(const ReportView& view, std::string_view language) {
    const std::optional<CallView>& fault = view.counterexample;
    const auto sentence_json = [](const Sentence& sentence) { return json_string(sentence.text); };
    JsonFields fields{
        {"verdict", json_string(verdict_name(view.verdict))},
        {"rooms_tested", std::to_string(view.rooms_tested)},
        {"warnings", json_list(view.warnings, sentence_json)},
        {"diagnosis", json_string(diagnosis_text(view))},
        {"counterexample", fault ? json_object(call_fields(*fault)) : "null"},
        {"language", json_string(language)},
        {"line", json_number(view.line)},
        {"matches", json_list(view.matches, json_string)},
        {"output", json_string(fault ? clipped(fault->printed) : "")},
        {"microseconds_per_call", json_number(view.microseconds_per_call)},
        {"calls", json_list(view.calls, call_json)},
        {"passes_example", view.passes_example ? json_bool(*view.passes_example) : "null"}};
    if (!view.calls.empty()) {
        fields.emplace_back("load_output", json_string(clipped(view.printed_while_loading)));
    }
    return fields;
}

std::string without_tests_json(const VerdictView& view) {
    if (!view.without_tests) return "null";
    JsonFields fields = report_fields(view.without_tests->report, view.language);
    fields.insert(fields.begin(), {"removed_lines", to_text(view.without_tests->lines)});
    return json_object(fields);
}

}  // namespace

std::string report_json(const VerdictView& view) {
    JsonFields fields = report_fields(view.as_given, view.language);
    fields.insert(fields.begin(), {"file", json_string(view.file)});
    fields.emplace_back("without_test_code", without_tests_json(view));
    if (view.fix) {
        fields.emplace_back("fix", view.fix->edit ? edit_json(*view.fix->edit) : "null");
        fields.emplace_back("edits_tried", std::to_string(view.fix->edits_tried));
        fields.emplace_back("gave_up", json_bool(view.fix->gave_up));
    }
    return json_object(fields);
}

}  // namespace kit
