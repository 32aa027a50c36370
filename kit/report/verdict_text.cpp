#include "report/verdict_text.h"

#include "report/escape.h"

namespace kit {
namespace {

constexpr std::size_t kLabelWidth = 12;
constexpr std::size_t kNumberWidth = 5;
constexpr std::size_t kFloodSize = 64 << 10;

// Users' text, line for line.
std::string block(std::string_view users_text, const char* margin) {
    const std::string text = printable_lines(users_text);
    std::string lines;
    for (std::size_t begin = 0, end = 0; begin < text.size(); begin = end + 1) {
        end = std::min(text.find('\n', begin), text.size());
        lines += margin + text.substr(begin, end - begin) + '\n';
    }
    return lines;
}

std::string paragraph(const Sentence& sentence) {
    return wrapped(printable(sentence.text), 2) + block(sentence.quote, "    ");
}

std::string findings(const ReportView& view, const Words& words) {
    std::string text = view.example_note.empty() ? "" : wrapped(view.example_note, 2);
    for (const Sentence& sentence : view.diagnosis) text += paragraph(sentence);
    for (Sentence warning : view.warnings) {
        warning.text = words(Message::kWarning, {warning.text});
        text += paragraph(warning);
    }
    return text;
}

std::string draw_rooms(const std::vector<Drawing>& drawings, const Terminal& terminal) {
    std::string text;
    for (const Drawing& drawing : drawings) {
        text += '\n' + draw({marked_picture(drawing.room, drawing.why, drawing.title)}, terminal);
        for (const std::string& pair : drawing.why.pairs) text += "  " + pair + '\n';
    }
    return text;
}

// Broken only between rooms, so that it can be copied from a narrow terminal.
std::string literal(const CallView& call, const Words& words) {
    const auto row = [](const std::string& label, const std::string& value) {
        return padded("  " + label, kLabelWidth) + value + '\n';
    };
    const std::string separator = ",\n " + std::string(kLabelWidth, ' ');
    const std::string rooms =
        join(call.places, separator.c_str(), [](const Room& room) { return to_text(room); });
    std::string text = row("places", "[" + rooms + "]");
    text += row(words(Message::kExpected), to_text(call.expected));
    if (call.returned) text += row(words(Message::kReturned), *call.returned);
    return text;
}

enum class Length { kClipped, kWhole };

std::string prints(const CallView& call, const Words& words, Length length = Length::kClipped) {
    if (call.printed.empty()) return "";
    return '\n' + words(Message::kPrinted) + '\n' +
           block(length == Length::kWhole ? call.printed : clipped(call.printed), "  > ");
}

std::string legend(const ReportView& view) {
    return join(view.legend, "", [](const std::string& line) { return wrapped(line, 2); });
}

std::string load_prints(const ReportView& view, const Words& words) {
    if (view.printed_while_loading.empty()) return "";
    const bool is_flood = view.printed_while_loading.size() > kFloodSize && !view.calls[0].was_made;
    return '\n' + words(Message::kPrintedWhileLoading) + '\n' +
           block(is_flood ? clipped(view.printed_while_loading) : view.printed_while_loading,
                 "  > ");
}

std::string given_calls(const ReportView& view, const Terminal& terminal) {
    const Words& words = terminal.words;
    std::string text = load_prints(view, words);
    for (std::size_t i = 0; i < view.calls.size(); ++i) {
        const CallView& call = view.calls[i];
        if (!call.was_made) continue;
        text += '\n' + words(Message::kCall, {i + 1, painted(call.verdict, terminal)}) + '\n';
        // These prints were asked for, unless they are the flood of a call that never returned.
        const bool is_flood = !call.returned && call.printed.size() > kFloodSize;
        text += literal(call, words) +
                prints(call, words, is_flood ? Length::kClipped : Length::kWhole);
    }
    return text;
}

std::string counterexample(const ReportView& view, const Terminal& terminal) {
    const Words& words = terminal.words;
    const CallView& call = *view.counterexample;
    if (!call.was_made) return prints(call, words);
    return draw_rooms(view.drawings, terminal) + legend(view) + prints(call, words) + '\n' +
           wrapped(words(Message::kPaste), 0) + literal(call, words);
}

std::string verdict_text(const ReportView& view, const Terminal& terminal) {
    if (!view.on_given_rooms.empty()) return view.on_given_rooms;
    return painted(view, terminal) + (view.verdict == Verdict::kAC ? ", " + view.summary : "");
}

enum class Counterexample { kShown, kLeftOut };

std::string report_text(const ReportView& view, Counterexample choice, const Terminal& terminal) {
    std::string text = findings(view, terminal.words);
    if (!view.calls.empty()) return text + legend(view) + given_calls(view, terminal);
    if (view.counterexample && choice == Counterexample::kShown)
        text += counterexample(view, terminal);
    return text;
}

// An added line has no number, so that every number is one of the user's own file.
std::string diff_line(const DiffLine& line, const Terminal& terminal) {
    const std::string number = line.sign == '+' ? "" : std::to_string(line.old_number);
    const std::string code = printable_lines(line.without_line_ending());
    Colour colour = Colour::kNone;
    if (line.sign != ' ') colour = line.sign == '+' ? Colour::kGreen : Colour::kRed;
    const std::string margin(kNumberWidth - std::min(number.size(), kNumberWidth), ' ');
    std::string text = margin + number + " " + line.sign + " " + code;
    text.erase(text.find_last_not_of(' ') + 1);
    return terminal.paint(text, colour) + '\n';
}

std::string edit_text(const EditView& edit, const Terminal& terminal) {
    const Words& words = terminal.words;
    const std::string diff = join(edit.hunks, "   ...\n", [&](const Hunk& hunk) {
        return join(hunk, "", [&](const DiffLine& line) { return diff_line(line, terminal); });
    });
    return wrapped(words(Message::kEditFound), 0) + wrapped(printable(edit.sentence), 2) + '\n' +
           diff + '\n' + wrapped(edit.assurance + " " + words(Message::kFileUnchanged), 2);
}

// On one line, so that it can be pasted.
std::string debug_command(const VerdictView& view, const std::string& program) {
    const Places& rooms = view.rooms_to_debug;
    const std::string input = rooms.size() == 1 ? join(rooms[0], " ") : to_text(rooms);
    const std::string file = view.file[0] == '-' ? "./" + view.file : view.file;
    return join(std::vector<std::string>{program, "judge", file, "--on", input}, " ", shell_word);
}

}  // namespace

std::string painted(Verdict verdict, const Terminal& terminal) {
    const Colour colour = verdict == Verdict::kAC ? Colour::kGreen : Colour::kRed;
    return terminal.paint(verdict_name(verdict), colour);
}

std::string painted(const ReportView& view, const Terminal& terminal) {
    if (view.verdict != Verdict::kAC || !view.is_refused()) return painted(view.verdict, terminal);
    return terminal.paint(verdict_name(view.verdict), Colour::kYellow);
}

std::string findings_text(const VerdictView& view, const Terminal& terminal) {
    const ReportView& first = view.as_given;
    std::string text = printable(view.file) + ": " + verdict_text(first, terminal) + '\n';
    if (!view.shows_both) return text + report_text(first, Counterexample::kShown, terminal);

    const WithoutTestsView& second = *view.without_tests;
    const auto choice = view.goes_by_second ? Counterexample::kLeftOut : Counterexample::kShown;
    text += report_text(first, choice, terminal);
    text += '\n' + second.heading + ": " + verdict_text(second.report, terminal);
    return text + '\n' + report_text(second.report, Counterexample::kShown, terminal);
}

std::string advice_text(const VerdictView& view, const Terminal& terminal,
                        const std::string& program) {
    const Words& words = terminal.words;
    std::string text = view.usual_cause.empty() ? "" : wrapped(view.usual_cause, 0);
    if (view.fix && view.fix->edit) {
        if (!text.empty()) text += '\n';
        text += edit_text(*view.fix->edit, terminal);
    }
    if (view.fix && !view.fix->why_none.empty()) text += wrapped(view.fix->why_none, 0);
    if (!view.rooms_to_debug.empty()) {
        text += wrapped(words(Message::kNextStep), 0) + "  " + debug_command(view, program) + '\n';
    }
    if (view.can_look_for_fix && !view.fix) text += wrapped(words(Message::kTryFix), 0);
    return text.empty() ? "" : '\n' + text;
}

}  // namespace kit
