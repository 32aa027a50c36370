#include "report/verdict.h"

#include <algorithm>
#include <set>

#include "common/rooms.h"
#include "reader/text.h"
#include "report/escape.h"
#include "support/oracle.h"

namespace kit {
namespace {

constexpr int kLinesShown = 30;
constexpr std::size_t kCharactersShown = 3000;
constexpr std::size_t kPairsShown = 5;  // `explain` lists them all

std::string quote_line(std::string_view source, int line) {
    std::size_t begin = 0;
    for (int number = 1; number < line; ++number) {
        const std::size_t end = source.find_first_of("\r\n", begin);
        if (end == std::string_view::npos) return "";
        begin = end + (source.substr(end, 2) == "\r\n" ? 2 : 1);
    }
    std::string_view text = source.substr(begin, source.find_first_of("\r\n", begin) - begin);
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    if (text.empty()) return "";
    return std::to_string(line) + " | " + std::string(first_characters(text, 200));
}

std::vector<Sentence> sentences_of(const std::vector<Fact>& facts, std::string_view source,
                                   const Words& words) {
    std::vector<Sentence> sentences;
    sentences.reserve(facts.size());
    for (const Fact& fact : facts) {
        sentences.push_back(
            {words(fact), fact.line, fact.line ? quote_line(source, *fact.line) : ""});
    }
    return sentences;
}

Drawing drawing_of(const std::string& title, const Grid& grid, const Words& words) {
    const Room room = to_room(grid);
    Drawing drawing{title, room, explain(room, kDistance, words)};
    drawing.why.pairs.resize(std::min(drawing.why.pairs.size(), kPairsShown));
    return drawing;
}

std::string room_title(const Trial& trial, std::size_t position, const Words& words) {
    if (!trial.misjudged(position)) return words(Message::kRoom, {position + 1});
    const int expected = follows_rule(trial.call[position]) ? 1 : 0;
    return words(Message::kRoomMisjudged, {position + 1, expected, trial.answer->values[position]});
}

std::vector<Drawing> drawings_of(const Trial& trial, const Words& words) {
    std::vector<Drawing> drawings;
    bool has_empty_room = false;
    for (std::size_t i = 0; i < trial.call.size(); ++i) {
        if (trial.call[i] == filled('O')) {
            // An empty room is drawn only if it is misjudged, and one is enough.
            if (has_empty_room || !trial.misjudged(i)) continue;
            has_empty_room = true;
        }
        drawings.push_back(drawing_of(room_title(trial, i, words), trial.call[i], words));
    }
    return drawings;
}

CallView call_view(const Trial& trial, const Report& report) {
    // An answer that looks right can still be the call on which the sanitizers found an error.
    const bool is_the_fault =
        report.verdict == Verdict::kUB && report.counterexample->call == trial.call;
    CallView view{.verdict = is_the_fault ? report.verdict : trial.verdict(),
                  .places = to_places(trial.call),
                  .expected = right_answer(trial.call),
                  .printed = trial.printed,
                  .was_made = !trial.failed_while_loading()};
    if (trial.answer) {
        const Answer& answer = *trial.answer;
        if (!answer.other) view.values = answer.values;
        view.returned = printable(clipped(answer.other.value_or(to_text(answer.values))));
    }
    return view;
}

std::vector<std::string> legend_of(const ReportView& view, const Report& report,
                                   const Words& words) {
    std::vector<std::string> legend;
    const auto marks_a_partition = [](const Drawing& drawing) {
        return !drawing.why.needed.empty();
    };
    if (std::ranges::any_of(view.drawings, marks_a_partition)) {
        legend.push_back(words(Message::kNeededMarked));
    }
    if (!view.drawings.empty() || has_fact(report.diagnosis, FactKind::kMissesPair)) {
        legend.push_back(words(Message::kCountsFromOne));
    }
    return legend;
}

// What Programmers is known to refuse. Of a file's own main, that is not known.
bool prevents_submission(const Fact& warning) {
    constexpr std::array kKinds{FactKind::kClassOnly,       FactKind::kPackageLine,
                                FactKind::kClassName,       FactKind::kOtherPublicClass,
                                FactKind::kPrivateMethod,   FactKind::kNoClass,
                                FactKind::kOutsideClass,    FactKind::kNewerThanJava14,
                                FactKind::kNewerThanNode24, FactKind::kNeedsCpp23};
    return std::ranges::contains(kKinds, warning.kind);
}

std::string example_note(const Report& report, const Words& words) {
    if (report.verdict == Verdict::kAC || !report.example || !report.was_called()) return "";
    if (report.example == ExampleResult::kPasses) return words(Message::kPassesExample);
    return words(report.example == ExampleResult::kFails ? Message::kFailsExample
                                                         : Message::kChecksFailOnExample);
}

// A diagnosis without what holds only for this counterexample, so that files can be grouped by it.
std::string summary_of(const std::vector<Fact>& diagnosis, Verdict verdict, const Words& words) {
    const Fact& first = diagnosis[0];
    switch (first.kind) {
        case FactKind::kMissesPair:
            return words(Message::kCanMissAPair);
        case FactKind::kFalseAlarm:
            return words(Message::kRejectsCompliantRoom);
        case FactKind::kAlwaysAnswers:
            return words(Message::kOneAnswer, first.details);
        case FactKind::kWrongBesideOthers:
            return words(Message::kDependsOnOtherRooms);
        case FactKind::kVaries:
            return words(Message::kResultVaries);
        default:
            break;
    }
    if (diagnosis.size() == 1 || verdict != Verdict::kWA) return words(first);
    const auto unset = std::find_if(diagnosis.begin(), diagnosis.end() - 1, [](const Fact& fact) {
        return fact.kind == FactKind::kUnsetVariable || fact.kind == FactKind::kNamedUnsetVariable;
    });
    if (unset != diagnosis.end() - 1) {  // it may be one fault of two
        return words(*unset) + " " + summary_of({unset + 1, diagnosis.end()}, verdict, words);
    }
    const Fact& second = diagnosis[1];
    const bool completes_first = !second.pairs.empty() || second.kind == FactKind::kOnEmptyRooms ||
                                 second.kind == FactKind::kOnlyWithMorePeople;
    return completes_first ? words(first) + " " + words(second) : words(first);
}

// The diagnosis with only the first of its compile errors, as a table and the JSON `line` give it.
std::vector<Fact> drop_later_errors(const std::vector<Fact>& diagnosis) {
    std::vector<Fact> facts;
    for (const Fact& fact : diagnosis) {
        if (fact.kind != FactKind::kSyntaxError || !has_fact(facts, fact.kind))
            facts.push_back(fact);
    }
    return facts;
}

// A compiler's or an exception's message has no full stop, so a space would not separate them.
constexpr const char* kSentenceSeparator = " · ";

std::string summarize_report(const Report& report, bool is_refused, const Words& words) {
    if (report.diagnosis.empty()) {
        return words(is_refused ? Message::kRightButRefused : Message::kAccepted,
                     {report.rooms_tested});
    }
    if (report.was_called()) return summary_of(report.diagnosis, report.verdict, words);
    return join(drop_later_errors(report.diagnosis), kSentenceSeparator,
                [&](const Fact& fact) { return words(fact); });
}

void add_load_advice(const std::string& advice, ReportView& view) {
    view.diagnosis.push_back({advice});
    view.summary += kSentenceSeparator + advice;
}

// A mistake's file gives a cause only if its answers are peculiar to it, and all the mistakes that
// match must give the same one.
std::string usual_cause(const std::vector<Match>& matches, const Words& words) {
    std::set<std::string_view> causes;
    for (const Match& match : matches)
        causes.insert(match.mistake->field(words.pick("Cause", "원인")));
    if (causes.size() != 1 || causes.begin()->empty()) return "";
    return words(Message::kUsualCause, {*causes.begin()});
}

// The counterexample without the empty rooms at its end, which --on adds again.
Places rooms_to_debug(const Trial& fault) {
    Places rooms = to_places(fault.call);
    while (rooms.size() > 1 && to_grid(rooms.back()) == filled('O')) rooms.pop_back();
    return rooms;
}

Message result_on_given_rooms(const Report& report) {
    if (!report.was_called()) return Message::kGivenRoomsNotRun;
    return report.verdict == Verdict::kAC ? Message::kGivenRoomsRight : Message::kGivenRoomsFail;
}

ReportView report_view(const Report& report, std::string_view source, const Words& words) {
    ReportView view;
    view.verdict = report.verdict;
    view.rooms_tested = report.rooms_tested;
    if (report.example) view.passes_example = report.example == ExampleResult::kPasses;
    view.example_note = example_note(report, words);
    const auto refusal = std::ranges::find_if(report.warnings, prevents_submission);
    if (refusal != report.warnings.end()) view.why_refused = words(*refusal);
    view.summary = summarize_report(report, view.is_refused(), words);
    if (report.is_on_given_calls) view.on_given_rooms = words(result_on_given_rooms(report));

    view.diagnosis = sentences_of(report.diagnosis, source, words);
    if (report.failed_while_loading()) view.diagnosis.push_back({words(Message::kWhileLoading)});
    if (report.load_advice) add_load_advice(words(*report.load_advice), view);
    for (const Fact& fact : drop_later_errors(report.diagnosis)) {
        // The file's own call of `solution` may have given it anything, so that call is to blame.
        if (!view.line || fact.kind == FactKind::kOwnCallLine) view.line = fact.line;
    }
    for (const Match& match : report.matches) view.matches.push_back(match.mistake->name);
    view.warnings = sentences_of(report.warnings, source, words);

    if (report.counterexample) {
        view.counterexample = call_view(*report.counterexample, report);
        if (view.counterexample->was_made && !report.is_on_given_calls)
            view.drawings = drawings_of(*report.counterexample, words);
    }
    view.legend = legend_of(view, report, words);
    for (const Trial& trial : report.trials) view.calls.push_back(call_view(trial, report));
    if (!report.trials.empty()) {
        const Trial& first = report.trials[0];
        view.printed_while_loading =
            view.calls[0].was_made ? first.printed_while_loading : first.printed;
    }
    if (report.time_per_call) view.microseconds_per_call = report.time_per_call->count() * 1e6;
    return view;
}

// Such as "12, 15-17".
std::string line_ranges(const std::vector<int>& lines) {
    std::vector<std::string> ranges;
    for (std::size_t first = 0, last = 0; first < lines.size(); first = ++last) {
        while (last + 1 < lines.size() && lines[last + 1] == lines[last] + 1) ++last;
        ranges.push_back(std::to_string(lines[first]));
        if (last > first) ranges.back() += "-" + std::to_string(lines[last]);
    }
    return join(ranges, ", ");
}

WithoutTestsView without_tests_view(const WithoutTests& second, const Words& words) {
    const std::vector<int>& lines = second.test_code.lines;
    const Message heading =
        lines.size() == 1 ? Message::kWithoutTestLine : Message::kWithoutTestLines;
    return {lines, words(heading, {line_ranges(lines)}),
            report_view(second.report, second.test_code.text_without, words)};
}

std::optional<int> line_to_mark(const VerdictView& view) {
    if (view.fix && view.fix->edit) return view.fix->edit->lines.at(0);
    // If the rest of the file is right, the fault lies in the test code.
    return view.to_mend().line ? view.to_mend().line : view.as_given.line;
}

void add_what_to_do(const Judged& judged, const Words& words, VerdictView& view) {
    const Report& report = judged.judgement.to_mend();
    view.can_look_for_fix = can_look_for_fix(judged.judgement) && !report.is_on_given_calls;
    if (judged.fix_search) {
        view.fix = fix_view(*judged.fix_search, report, judged.file, judged.source, words);
    }
    if (!view.can_look_for_fix || !report.counterexample) return;
    view.usual_cause = usual_cause(report.matches, words);
    if (view.fix && view.fix->edit) return;
    const bool cause_is_named =
        !view.usual_cause.empty() || has_fact(report.diagnosis, FactKind::kMisspeltName);
    if (!cause_is_named && !report.failed_while_loading()) {
        view.rooms_to_debug = rooms_to_debug(*report.counterexample);
    }
}

}  // namespace

Lesson lesson_of(const Mistake& mistake, const Words& words) {
    return {&mistake, "alt_solutions/mistakes/" + std::string(mistake.name) + ".cpp",
            std::string(mistake.field(words.pick("Mistake", "실수"))),
            std::string(mistake.field(words.pick("Fix", "고치는 법")))};
}

VerdictView view_of(const Judged& judged, const Words& words) {
    const Judgement& judgement = judged.judgement;
    VerdictView view;
    view.file = judged.file;
    view.language = judged.language;
    view.as_given = report_view(judgement.as_given, judged.source, words);
    if (judgement.without_tests) {
        view.without_tests = without_tests_view(*judgement.without_tests, words);
        const bool is_rest_right = judgement.without_tests->report.verdict == Verdict::kAC;
        if (is_rest_right && judgement.as_given.failed_while_loading()) {
            const std::vector<int>& lines = view.without_tests->lines;
            const Message advice =
                lines.size() == 1 ? Message::kRemoveTestLine : Message::kRemoveTestLines;
            add_load_advice(words(advice, {line_ranges(lines)}), view.as_given);
        }
    }
    view.shows_both = judgement.test_code_matters();
    view.goes_by_second = view.shows_both && judgement.goes_by_second();
    add_what_to_do(judged, words, view);
    view.line_to_mark = line_to_mark(view);
    return view;
}

std::string clipped(std::string_view text) {
    std::string_view start = first_characters(text, kCharactersShown);
    std::size_t end = 0;
    for (int line = 0; line < kLinesShown && end < start.size(); ++line) {
        end = std::min(start.find('\n', end), start.size() - 1) + 1;
    }
    start = start.substr(0, end);
    return std::string(start) + (start.size() < text.size() ? "..." : "");
}

}  // namespace kit
