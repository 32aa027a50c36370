// A judged file, put into words once. The terminal, --json and the page each lay this view out.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/judge.h"
#include "report/explain.h"
#include "report/fix.h"
#include "report/words.h"

namespace kit {

struct Judged {
    std::string file;
    std::string_view language;
    std::string source;
    Judgement judgement;
    std::optional<FixSearch> fix_search = {};  // if one was asked for
};

struct Sentence {
    std::string text;
    std::optional<int> line = {};
    std::string quote = {};  // that line of the user's, with its number
};

// A known mistake, in the words of its own file.
struct Lesson {
    const Mistake* mistake;
    std::string file;
    std::string explanation;
    std::string fix;
};
Lesson lesson_of(const Mistake& mistake, const Words& words);

// A room of the counterexample that is worth drawing.
struct Drawing {
    std::string title;
    Room room;
    Explanation why;
};

struct CallView {
    Verdict verdict;
    Places places;
    std::vector<int> expected;
    std::optional<std::vector<long long>> values = {};  // if a list of whole numbers came back
    std::optional<std::string> returned = {};           // whatever came back, as text
    std::string printed;
    bool was_made;  // false if the file failed to load
};

// The report on one text.
struct ReportView {
    Verdict verdict = Verdict::kAC;
    std::string why_refused;  // by Programmers, whatever its answers; empty if it can be submitted
    [[nodiscard]] bool is_refused() const { return !why_refused.empty(); }
    std::size_t rooms_tested = 0;
    std::string summary;  // for a table: it names no room or cell, since none is drawn there
    // With --on, this is said in place of the verdict, since a few rooms are no ground for one.
    std::string on_given_rooms;
    std::optional<bool> passes_example;
    std::string example_note;  // the same as a sentence, for a file that fails

    std::vector<Sentence> diagnosis;
    std::optional<int> line;                // the one to blame
    std::vector<std::string_view> matches;  // the known mistakes that answer alike
    std::vector<Sentence> warnings;

    std::optional<CallView> counterexample;
    std::vector<Drawing> drawings;
    std::vector<std::string> legend;
    std::vector<CallView> calls;        // with --on
    std::string printed_while_loading;  // likewise
    std::optional<double> microseconds_per_call;
};

struct WithoutTestsView {
    std::vector<int> lines;  // of the test code
    std::string heading;
    ReportView report;
};

struct VerdictView {
    std::string file;
    std::string_view language;
    ReportView as_given;
    std::optional<WithoutTestsView> without_tests;  // the JSON has it even if it is not shown
    bool shows_both = false;                        // true if the two reports differ

    // Of the reports that are shown, the one whose counterexample is drawn. All that follows here
    // is about it.
    [[nodiscard]] const ReportView& to_mend() const {
        return goes_by_second ? without_tests->report : as_given;
    }
    bool goes_by_second = false;
    std::optional<int> line_to_mark;  // in an editor
    bool can_look_for_fix = false;
    std::optional<FixView> fix;
    std::string usual_cause;  // it goes above the edit, which does not say why
    Places rooms_to_debug;    // with no cause and no edit: add a print, and run on these
};

VerdictView view_of(const Judged& judged, const Words& words);

// The start of what a file printed.
std::string clipped(std::string_view text);

}  // namespace kit
