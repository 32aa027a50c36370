// The judge, for the page: it carries out a task, and lays the verdict out as JSON to draw.
#include <emscripten/bind.h>

#include "page/drawn.h"
#include "page/worker_host.h"
#include "reader/text.h"

namespace kit {
namespace {

// Shorter than the command's: an endless loop that also fills memory would take the tab with it.
constexpr Seconds kTimeLimit{2};
constexpr std::size_t kLongestOutput = 100'000;  // characters; the worker keeps more than that

std::string output_json(const std::string& printed) {
    const std::string_view start = first_characters(printed, kLongestOutput);
    return json_string(printable_lines(start) + (start.size() < printed.size() ? "\n..." : ""));
}

std::string sentence_json(const Sentence& sentence) {
    return json_object(
        {{"text", json_string(sentence.text)}, {"quote", json_string(sentence.quote)}});
}

std::string drawing_json(const Drawing& drawing) {
    return json_object({{"title", json_string(drawing.title)},
                        {"room", explained_json(drawing.room, drawing.why)}});
}

std::string call_json(const CallView& call) {
    return json_object({{"verdict", json_string(verdict_name(call.verdict))},
                        {"places", json_string(to_text(call.places))},
                        {"expected", json_string(to_text(call.expected))},
                        {"returned", json_string(call.returned.value_or(""))},
                        {"printed", output_json(call.printed)},
                        {"wasMade", json_bool(call.was_made)}});
}

std::string diff_line_json(const DiffLine& line) {
    return json_object({{"sign", json_string(std::string(1, line.sign))},
                        {"number", std::to_string(line.old_number)},
                        {"text", json_string(line.without_line_ending())}});
}

std::string edit_json(const EditView& edit) {
    const auto hunk_json = [](const Hunk& hunk) { return json_list(hunk, diff_line_json); };
    return json_object({{"sentence", json_string(edit.sentence)},
                        {"assurance", json_string(edit.assurance)},
                        {"hunks", json_list(edit.hunks, hunk_json)},
                        {"source", json_string(edit.source)}});
}

std::string fix_json(const FixView& fix) {
    return json_object({{"edit", fix.edit ? edit_json(*fix.edit) : "null"},
                        {"whyNone", json_string(fix.why_none)}});
}

std::string drawn_report_json(const ReportView& view) {
    return json_object(
        {{"verdict", json_string(verdict_name(view.verdict))},
         {"summary", json_string(view.summary)},
         {"onGivenRooms", json_string(view.on_given_rooms)},
         {"example", json_string(view.example_note)},
         {"diagnosis", json_list(view.diagnosis, sentence_json)},
         {"line", json_number(view.line)},
         {"warnings", json_list(view.warnings, sentence_json)},
         {"counterexample", view.counterexample ? call_json(*view.counterexample) : "null"},
         {"drawings", json_list(view.drawings, drawing_json)},
         {"legend", json_list(view.legend, json_string)},
         {"calls", json_list(view.calls, call_json)},
         {"loadPrinted", output_json(view.printed_while_loading)}});
}

std::string without_tests_json(const WithoutTestsView& second) {
    return json_object(
        {{"heading", json_string(second.heading)}, {"report", drawn_report_json(second.report)}});
}

std::string drawn_json(const VerdictView& view) {
    return json_object(
        {{"asGiven", drawn_report_json(view.as_given)},
         {"withoutTests", view.shows_both ? without_tests_json(*view.without_tests) : "null"},
         {"toMend", drawn_report_json(view.to_mend())},
         {"lineToMark", json_number(view.line_to_mark)},
         {"usualCause", json_string(view.usual_cause)},
         {"hasNextStep", json_bool(!view.rooms_to_debug.empty())},
         {"canLookForFix", json_bool(view.can_look_for_fix)},
         {"fix", view.fix ? fix_json(*view.fix) : "null"}});
}

// A search for an edit judges the file again first, since this worker knows nothing of the last.
Judged judged_for(const emscripten::val& task, const Source& source, const emscripten::val& host) {
    const bool wants_fix = task["kind"].as<std::string>() == "fix";
    WorkerFactory factory(host, [&](int calls) {
        if (wants_fix) return;
        host.call<void>("progress", std::string("kPageRunning"), calls * kRoomsPerCall,
                        kScriptEffort.calls * kRoomsPerCall);
    });
    JudgeSettings settings{kTimeLimit};
    settings.only = to_calls(rooms_of(task["rooms"].as<std::string>()));

    Judged judged{"", "", source.text, judge(factory, source, settings)};
    if (wants_fix) {
        judged.fix_search = look_for_fix(
            factory, source, settings, judged.judgement, [&](std::size_t tried, std::size_t edits) {
                host.call<void>("progress", std::string("kFixProgress"), tried, edits);
            });
    }
    return judged;
}

// The report is in both languages, so that switching needs no second run.
std::string carry_out(const emscripten::val& task, const emscripten::val& host) {
    const bool is_python = task["language"].as<std::string>() == "python";
    const Source source{task["source"].as<std::string>(),
                        is_python ? Syntax::kPython : Syntax::kJavaScript, kScriptEffort};
    try {
        const Judged judged = judged_for(task, source, host);
        return json_object({{"en", drawn_json(view_of(judged, words_for("en")))},
                            {"ko", drawn_json(view_of(judged, words_for("ko")))}});
    } catch (const MachineError& error) {
        const char* message = "kUnexpected";
        if (error.trouble.kind == Trouble::kMissingPackage) {
            message = is_python ? "kPageNoPython" : "kPageNoModules";
        }
        return json_object({{"trouble", json_string(message)},
                            {"detail", json_string(error.trouble.details.at(0).text)}});
    }
}

}  // namespace

EMSCRIPTEN_BINDINGS(judge) { emscripten::function("judge", carry_out); }

}  // namespace kit
