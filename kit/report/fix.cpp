#include "report/fix.h"

#include <algorithm>

#include "report/escape.h"

namespace kit {
namespace {

constexpr int kContextLines = 2;

// A sentence for each change. Two that read the same are said once.
std::string sentence_of(const Edit& edit, const Words& words) {
    std::vector<std::string> sentences;
    sentences.reserve(edit.changes.size());
    for (const Change& change : edit.changes) sentences.push_back(words(change.what));
    sentences.erase(std::ranges::unique(sentences).begin(), sentences.end());
    return join(sentences, " ");
}

EditView edit_view(const Fix& fix, const std::string& file, const std::string& source,
                   const Words& words) {
    EditView view;
    view.lines = touched_lines(source, fix.edit);
    view.sentence = sentence_of(fix.edit, words);
    view.row = words(Message::kEditInTable, {view.sentence});
    view.assurance = words(Message::kEditPasses, {fix.rooms_tested});
    view.hunks = hunks_of(source, fix.edit, kContextLines);
    view.unified_diff = unified_diff(source, fix.edit, printable(file));
    view.source = fix.source;
    return view;
}

}  // namespace

FixView fix_view(const FixSearch& search, const Report& report, const std::string& file,
                 const std::string& source, const Words& words) {
    FixView view{std::nullopt, "", search.edits_tried, search.gave_up};
    if (search.fix) {
        view.edit = edit_view(*search.fix, file, source, words);
    } else if (search.gave_up) {
        view.why_none =
            words(Message::kGaveUp, {search.edits_tried, static_cast<int>(kFixBudget.count())});
    } else if (const std::optional<FactKind> reason = why_no_edits(report)) {
        view.why_none = words(Fact(*reason));
    } else if (report.verdict != Verdict::kAC) {
        view.why_none = words(Message::kNoEdit);
    }
    return view;
}

}  // namespace kit
