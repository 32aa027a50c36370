#include "judge/fix.h"

#include <algorithm>

#include "judge/builds.h"
#include "judge/screening.h"

namespace kit {
namespace {

// C++ compiles a whole batch at once, and its headers alone cost as much as dozens of copies.
constexpr std::size_t kEditsAtFirst = 48;
constexpr std::size_t kMostEditsAtOnce = 192;

class FixFinder {
public:
    FixFinder(RunnerFactory& factory, const Source& source, const JudgeSettings& settings,
              const Report& report, Seconds budget)
        : factory_(factory),
          source_(source),
          settings_(settings),
          report_(report),
          deadline_(factory.time_used() + budget),
          edits_(candidate_edits(source.text, source.syntax)),
          screening_(factory, source, report) {}

    FixSearch run(const FixProgress& progress) {
        for (std::size_t index = 0; index < edits_.size(); ++index) {
            progress(index, edits_.size());
            if (time_left() <= Seconds(0)) return {std::nullopt, index, true};
            const std::optional<Fix> fix = try_edit(index);
            if (has_timed_out_) return {std::nullopt, index, true};
            if (!fix) continue;
            Fix smallest = with_needed_places_only(*fix);
            // After a timeout, `smallest` may still contain changes that it does not need.
            if (has_timed_out_) return {std::nullopt, index + 1, true};
            return {std::move(smallest), index + 1, false};
        }
        return {std::nullopt, edits_.size(), false};
    }

    // Takes an edit of the text without its test code to the user's file. The test code goes only
    // if it still fails.
    std::optional<Fix> carry_over(Edit edit, const std::string& file, const TestCode& tests) {
        source_.text = file;
        if (std::optional<Fix> fix = confirmed(edit)) return fix;
        edit.changes.insert(edit.changes.end(), tests.removals.begin(), tests.removals.end());
        return confirmed(edit);
    }

private:
    Seconds time_left() { return deadline_ - factory_.time_used(); }

    [[nodiscard]] std::string edited(const Edit& edit) const {
        return with_replacements(source_.text, edit.replacements());
    }

    void prepare_next_batch() {
        const std::size_t last_size = batch_end_ - batch_begin_;
        const std::size_t size = std::clamp(2 * last_size, kEditsAtFirst, kMostEditsAtOnce);
        batch_begin_ = batch_end_;
        batch_end_ = std::min(batch_begin_ + size, edits_.size());
        std::vector<std::string> sources;
        for (std::size_t i = batch_begin_; i < batch_end_; ++i)
            sources.push_back(edited(edits_[i]));
        screening_.prepare(sources);
    }

    std::optional<Fix> try_edit(std::size_t index) {
        if (index == batch_end_) prepare_next_batch();
        if (!screening_.passes(index - batch_begin_)) return std::nullopt;
        return confirmed(edits_[index]);
    }

    // Leaves out one place after another, for as long as the rest still passes.
    Fix with_needed_places_only(const Fix& fix) {
        const std::size_t places = fix.edit.changes.size();
        if (places == 1) return fix;
        std::vector<Edit> smaller(places, fix.edit);
        std::vector<std::string> sources;
        for (std::size_t i = 0; i < places; ++i) {
            smaller[i].changes.erase(smaller[i].changes.begin() + static_cast<std::ptrdiff_t>(i));
            sources.push_back(edited(smaller[i]));
        }
        screening_.prepare(sources);
        for (std::size_t i = 0; i < places; ++i) {
            if (!screening_.passes(i)) continue;
            if (const std::optional<Fix> less = confirmed(smaller[i]))
                return with_needed_places_only(*less);
        }
        return fix;
    }

    // The calls passed in a whole search. Empty if it found a fault, or was cut short.
    std::optional<std::size_t> search_in_full(Tester& tester, Effort effort) {
        const Call& counterexample = report_.counterexample->call;
        if (!tester.attempt(counterexample).passed() &&
            !tester.attempt(counterexample, State::kNewProcess).passed()) {
            return std::nullopt;
        }
        Stages stages(settings_.seed);
        effort.budget = time_left();
        const Search found = search(tester, stages, effort, Shrinking::kOff);
        if (found.fault) screening_.learn(found.fault->call);
        if (found.out_of_time) has_timed_out_ = true;
        if (found.fault || found.out_of_time) return std::nullopt;
        return found.calls;
    }

    // Only this may accept an edit: the same builds and searches that give a file its AC.
    std::optional<Fix> confirmed(const Edit& edit) {
        const std::string text = edited(edit);
        std::vector<Fact> warnings;
        Builds builds(factory_, {text}, std::min(settings_.time_limit, kLimitForAnEdit), warnings);
        prepare_for_edits_of(report_, builds.plain());
        const std::optional<std::size_t> calls = search_in_full(builds.plain(), source_.effort);
        if (!calls) return std::nullopt;
        Tester* sanitized = builds.sanitized();
        if (sanitized != nullptr && !search_in_full(*sanitized, kSanitizedEffort))
            return std::nullopt;
        return Fix{edit, text, *calls * kRoomsPerCall};
    }

    static constexpr Seconds kLimitForAnEdit{2};  // so that one that hangs late costs little

    RunnerFactory& factory_;
    Source source_;
    const JudgeSettings& settings_;
    const Report& report_;
    Seconds deadline_;
    std::vector<Edit> edits_;
    Screening screening_;
    std::size_t batch_begin_ = 0;  // the edits that screening_ holds
    std::size_t batch_end_ = 0;
    bool has_timed_out_ = false;
};

bool only_test_code_fails(const Judgement& judgement) {
    return judgement.as_given.verdict != Verdict::kAC && judgement.without_tests &&
           judgement.without_tests->report.verdict == Verdict::kAC;
}

Fix removal_of_test_code(const std::string& file, const WithoutTests& second) {
    const Edit removal{{}, second.test_code.removals};
    return {removal, with_replacements(file, removal.replacements()), second.report.rooms_tested};
}

FixSearch look_for_edit(RunnerFactory& factory, const Source& source, const JudgeSettings& settings,
                        const Judgement& judgement, const FixProgress& progress, Seconds budget) {
    const Report& report = judgement.to_mend();
    if (report.verdict == Verdict::kAC || why_no_edits(report)) return {};
    if (!judgement.goes_by_second())
        return FixFinder(factory, source, settings, report, budget).run(progress);

    const TestCode& tests = judgement.without_tests->test_code;
    FixFinder finder(factory, {tests.text_without, source.syntax, source.effort}, settings, report,
                     budget);
    FixSearch search = finder.run(progress);
    if (search.fix) search.fix = finder.carry_over(search.fix->edit, source.text, tests);
    return search;
}

}  // namespace

std::optional<FactKind> why_no_edits(const Report& report) {
    const std::vector<Fact>& facts = report.diagnosis;
    if (report.verdict == Verdict::kCE) return FactKind::kNoEditForCE;
    if (has_fact(facts, FactKind::kVaries)) return FactKind::kNoEditIfVaries;
    if (has_fact(facts, FactKind::kMissingImport) || has_fact(facts, FactKind::kMissingModule))
        return FactKind::kNoEditForImport;
    return std::nullopt;
}

bool can_look_for_fix(const Judgement& judgement) {
    if (only_test_code_fails(judgement)) return true;
    return judgement.as_given.verdict != Verdict::kAC && !why_no_edits(judgement.to_mend());
}

FixSearch look_for_fix(RunnerFactory& factory, const Source& source, const JudgeSettings& settings,
                       const Judgement& judgement, const FixProgress& progress, Seconds budget) {
    FixSearch search = look_for_edit(factory, source, settings, judgement, progress, budget);
    if (!search.fix && only_test_code_fails(judgement)) {
        search.fix = removal_of_test_code(source.text, *judgement.without_tests);
        ++search.edits_tried;
    }
    return search;
}

}  // namespace kit
