#include "judge/screening.h"

#include <utility>

#include "edits/step_limit.h"
#include "judge/stages.h"

namespace kit {
namespace {

constexpr Seconds kScreeningLimit{1};  // for a hang that the step limit does not end

// Several times what even Floyd-Warshall takes on five rooms.
constexpr int kMostSteps = 250'000;
// Most edits of a file that hangs hang too, so they are ended sooner. This is still enough to
// search the whole room from every seat.
constexpr int kMostStepsAfterAHang = 25'000;

// Builds each source by itself, as the judge does. That is cheap in the page, and slow elsewhere.
class OneByOne : public Screener {
public:
    OneByOne(RunnerFactory& factory, const Report& original)
        : factory_(factory), original_(original) {}

    void prepare(const std::vector<std::string>& sources) override {
        sources_ = sources;
        runner_.reset();
    }

    Run run(std::size_t index, const Call& call, Seconds limit) override {
        if (!runner_ || index != index_) {
            std::vector<Fact> ignored;
            runner_ = factory_.build({sources_.at(index)}, ignored);
            index_ = index;
            tester_.emplace(*runner_, limit, notes_);
            prepare_for_edits_of(original_, *tester_);
        }
        const Trial trial = tester_->attempt(call);
        Run run;
        if (trial.answer) run.answers.push_back(*trial.answer);
        run.failure = trial.failure;
        return run;
    }

private:
    RunnerFactory& factory_;
    const Report& original_;
    std::vector<std::string> sources_;
    std::size_t index_ = 0;
    std::unique_ptr<Runner> runner_;
    std::optional<Tester> tester_;
    std::vector<Fact> notes_;
};

}  // namespace

void prepare_for_edits_of(const Report& original, Tester& tester) {
    if (!original.loads_once) return;
    tester.avoid(State::kFresh);
    if (has_fact(original.warnings, FactKind::kKeepsState)) tester.avoid(State::kKept);
}

Screening::Screening(RunnerFactory& factory, Source original, const Report& report)
    : factory_(factory),
      original_(std::move(original)),
      report_(report),
      first_calls_{report.counterexample->call, example_call()} {
    // Loading is what resets the step counter, so without it only the time limit can end a hang.
    if (!report.loads_once) {
        most_steps_ = report.counterexample->exceeded_a_limit() ? kMostStepsAfterAHang : kMostSteps;
    }
}

void Screening::prepare(const std::vector<std::string>& sources) {
    if (screener_) {
        send_to_screener(sources);
    } else {
        choose_screener(sources);
    }
}

// Takes the fastest way in which the unedited file still runs, since any other would reject the
// right edit too. That file joins the first batch, which spares C++ a compile.
void Screening::choose_screener(std::vector<std::string> sources) {
    if (report_.loads_once) {
        screener_ = std::make_unique<OneByOne>(factory_, report_);
        send_to_screener(sources);
        return;
    }
    sources.push_back(original_.text);
    const auto run_original = [&] {
        send_to_screener(sources);
        return attempt(sources.size() - 1, example_call());
    };
    screener_ = factory_.make_screener(report_.verdict == Verdict::kUB ? Checks::kSanitized
                                                                       : Checks::kNone);
    std::optional<Trial> trial;
    if (screener_) trial = run_original();
    // Some C++ does not compile inside a namespace.
    if (!trial || trial->verdict() == Verdict::kCE) {
        screener_ = std::make_unique<OneByOne>(factory_, report_);
        trial = run_original();
    }
    // The file takes more steps than the limit even where it is right, or cannot take the counter.
    const bool should_pass = report_.example == ExampleResult::kPasses;
    if (trial->verdict() == Verdict::kCE || (should_pass && !trial->passed())) {
        most_steps_.reset();
        send_to_screener(sources);
    }
}

void Screening::send_to_screener(std::vector<std::string> sources) {
    if (most_steps_) {
        for (std::string& source : sources) {
            source = with_step_limit(source, original_.syntax, *most_steps_);
        }
    }
    screener_->prepare(sources);
}

Trial Screening::attempt(std::size_t index, const Call& call) {
    const Run run = screener_->run(index, call, kScreeningLimit);
    if (run.failure) return {call, std::nullopt, run.failure};
    return {call, run.answers.at(0)};
}

bool Screening::passes(std::size_t index) {
    for (const Call& call : first_calls_) {
        if (!attempt(index, call).passed()) return false;
    }
    for (const Call& call : probes()) {
        if (attempt(index, call).passed()) continue;
        learn(call);
        return false;
    }
    return true;
}

void Screening::learn(const Call& call) { first_calls_.push_back(call); }

}  // namespace kit
