#include "report/table.h"

#include <algorithm>
#include <array>
#include <cstdio>
#include <map>
#include <utility>

#include "report/escape.h"
#include "report/verdict_text.h"

namespace kit {
namespace {

constexpr std::size_t kVerdictWidth = 4;
constexpr std::size_t kWidestName = 32;  // a longer one gets its sentence on the next line
constexpr std::size_t kTableWidth = 100;

// With its last slash, or empty.
std::string shared_folder(const std::vector<std::string>& files) {
    std::string shared = files.at(0);
    for (const std::string& file : files) {
        shared.erase(std::ranges::mismatch(shared, file).in1, shared.end());
    }
    return shared.substr(0, shared.rfind('/') + 1);
}

std::string language_title(std::string_view name) {
    const std::map<std::string_view, std::string> titles{
        {"cpp", "C++"}, {"python", "Python"}, {"java", "Java"}, {"javascript", "JavaScript"}};
    return titles.at(name);
}

std::string microseconds(double time) {
    std::array<char, 32> text{};
    std::snprintf(text.data(), text.size(), "%9.1f µs", time);
    return text.data();
}

std::string counts_text(const std::map<Verdict, std::size_t>& counts) {
    return join(counts, ", ", [](const auto& count) {
        return std::to_string(count.second) + " " + verdict_name(count.first);
    });
}

}  // namespace

Table::Table(const std::vector<std::string>& files, Terminal terminal)
    : terminal_(terminal), folder_(shared_folder(files)) {
    for (const std::string& file : files) {
        const std::size_t width = width_of(name_column(file));
        if (width <= kWidestName) name_width_ = std::max(name_width_, width);
    }
}

std::string Table::name_column(const std::string& file) const {
    return padded(printable(file.substr(folder_.size())), name_width_);
}

std::size_t Table::sentence_column() const { return kVerdictWidth + name_width_ + 2; }

std::string Table::heading() const { return folder_.empty() ? "" : printable(folder_) + '\n'; }

std::string Table::row(const std::string& verdict, const std::string& file,
                       const std::string& text) const {
    const std::string name = name_column(file);
    const std::size_t indent = sentence_column();
    const std::string lines = wrapped(printable(text), indent, kTableWidth);
    if (width_of(name) > name_width_) return verdict + name + '\n' + lines;
    return verdict + name + "  " + lines.substr(indent);
}

std::string Table::summary(const ReportView& report) const {
    if (report.warnings.empty()) return report.summary;
    return report.summary + " " + terminal_.words(Message::kWarnings, {report.warnings.size()});
}

// The second verdict stands under the file's name.
std::string Table::second_row(const WithoutTestsView& second) const {
    const std::string margin = padded("", kVerdictWidth) + "→ ";
    const std::size_t indent = sentence_column();
    const std::string text = printable(second.heading + ": " + summary(second.report));
    return margin + painted(second.report, terminal_) +
           wrapped(text, indent, kTableWidth)
               .substr(width_of(margin + verdict_name(second.report.verdict)));
}

std::string Table::add_row(const VerdictView& view) {
    rows_.push_back(view);
    const std::string gap(kVerdictWidth - width_of(verdict_name(view.as_given.verdict)), ' ');
    std::string lines =
        row(painted(view.as_given, terminal_) + gap, view.file, summary(view.as_given));
    if (view.shows_both) lines += second_row(*view.without_tests);
    const std::string edit = view.fix && view.fix->edit ? view.fix->edit->row : "";
    const std::string refusal =
        view.as_given.verdict == Verdict::kAC ? view.as_given.why_refused : "";
    for (const std::string& advice : {refusal, view.usual_cause, edit}) {
        if (!advice.empty()) lines += wrapped(printable(advice), sentence_column(), kTableWidth);
    }
    return lines;
}

std::string Table::skipped_row(const std::string& file, Message reason) const {
    return row(padded("-", kVerdictWidth), file, terminal_.words(reason));
}

std::string Table::verdict_counts() const {
    std::map<Verdict, std::size_t> counts;
    std::map<Verdict, std::size_t> counts_without_tests;
    for (const VerdictView& view : rows_) {
        ++counts[view.as_given.verdict];
        const ReportView& last_shown = view.shows_both ? view.without_tests->report : view.as_given;
        ++counts_without_tests[last_shown.verdict];
    }
    const Words& words = terminal_.words;
    std::string text = words(Message::kTotals, {rows_.size(), counts_text(counts)}) + " ";
    if (counts_without_tests != counts) {
        text += words(Message::kTotalsWithoutTests, {counts_text(counts_without_tests)}) + " ";
    }
    return '\n' + wrapped(text + words(Message::kJudgeAlone), 0, kTableWidth);
}

std::string Table::symptom_counts() const {
    std::map<std::string, std::size_t> files_by_symptom;
    for (const VerdictView& view : rows_) {
        const ReportView& report = view.to_mend();
        if (report.verdict != Verdict::kAC) ++files_by_symptom[report.summary];
    }
    std::multimap<std::size_t, std::string, std::greater<>> groups;  // the largest first
    for (const auto& [symptom, files] : files_by_symptom) {
        if (files > 1) groups.emplace(files, symptom);
    }
    if (groups.empty()) return "";

    constexpr std::size_t kIndent = 7;
    std::string text = '\n' + terminal_.words(Message::kFilesBySymptom) + '\n';
    for (const auto& [files, symptom] : groups) {
        text += padded("  " + std::to_string(files), kIndent);
        text += wrapped(printable(symptom), kIndent, kTableWidth).substr(kIndent);
    }
    return text;
}

// One language is many times faster than another whatever the code, so they are kept apart.
std::string Table::times() const {
    std::map<std::string, std::vector<std::pair<double, std::string>>> by_language;
    for (const VerdictView& view : rows_) {
        if (!view.as_given.microseconds_per_call) continue;
        by_language[language_title(view.language)].emplace_back(
            *view.as_given.microseconds_per_call, view.file.substr(folder_.size()));
    }
    std::string text;
    for (auto& [language, files] : by_language) {
        std::ranges::sort(files);
        text += '\n' + terminal_.words(Message::kTimesIn, {language}) + '\n';
        for (const auto& [time, file] : files)
            text += microseconds(time) + "  " + printable(file) + '\n';
    }
    return text;
}

std::string Table::fix_advice() const {
    std::size_t without_edit = 0;
    for (const VerdictView& view : rows_) {
        if (!view.can_look_for_fix) continue;
        if (!view.fix) return terminal_.words(Message::kTryFix) + '\n';
        if (!view.fix->edit) ++without_edit;
    }
    return without_edit == 0 ? ""
                             : terminal_.words(Message::kNoEditForFiles, {without_edit}) + '\n';
}

std::string Table::totals() const {
    if (rows_.empty()) return "";
    return symptom_counts() + times() + verdict_counts() + fix_advice();
}

}  // namespace kit
