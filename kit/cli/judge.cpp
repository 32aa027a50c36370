#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <future>
#include <iostream>
#include <mutex>
#include <thread>
#include <variant>

#include "cli/commands.h"
#include "cli/files.h"
#include "languages/languages.h"
#include "report/escape.h"
#include "report/table.h"
#include "report/verdict_json.h"
#include "report/verdict_text.h"

namespace kit {
namespace {

constexpr std::chrono::milliseconds kProgressInterval{200};

// A report, or why the file was skipped, or what kept it from being judged.
using Outcome = std::variant<Judged, Message, MachineError>;

// What is asked for each file.
struct Task {
    JudgeSettings settings;
    bool fix;
    std::function<void(const Judged&)> before_edits;  // called by the thread that judges it
};

// How far --fix has got with one file, for the thread that prints.
struct Progress {
    std::atomic<std::size_t> edits_tried{0};
    std::atomic<std::size_t> edits{0};
};

std::vector<Call> calls_in(const std::string& rooms, const Words& words) {
    Places places;
    const auto keep = [&](const Room& room, Layout /*layout*/) { places.push_back(room); };
    print_notes(read_rooms(open_rooms(rooms, "--on", words), Sizes::kFiveByFive, keep), words);
    return to_calls(places);
}

// A file with the wrong signature, or an export, is a failed attempt and stays CE.
bool is_no_attempt(const Submission& file, const Report& report) {
    return report.diagnosis.size() == 1 && report.diagnosis[0].kind == FactKind::kNoSolution &&
           !file.source.contains("solution(");
}

Outcome judge_file(const FileToJudge& entry, SharedTools& tools, const Task& task,
                   Progress& progress) try {
    if (entry.reason_to_skip) return *entry.reason_to_skip;
    const Submission file(entry.path);
    const Language& language = language_of(file.path);
    const bool may_skip = !entry.named && language.syntax != Syntax::kCpp;
    if (may_skip && !file.source.contains("solution")) {
        return Message::kSkippedNoSolution;
    }
    const std::unique_ptr<RunnerFactory> factory = language.make_factory(file.path, tools);
    const Source source{file.source, language.syntax, language.effort};
    Judgement judgement = judge(*factory, source, task.settings);
    if (may_skip && is_no_attempt(file, judgement.as_given)) return Message::kSkippedNoSolution;
    explain_unknown_extension(file.path, judgement.as_given);
    Judged judged{file.path, language.name, file.source, std::move(judgement)};
    if (task.fix) {
        task.before_edits(judged);
        judged.fix_search = look_for_fix(*factory, source, task.settings, judged.judgement,
                                         [&](std::size_t tried, std::size_t edits) {
                                             progress.edits_tried = tried;
                                             progress.edits = edits;
                                         });
    }
    return judged;
} catch (const MachineError& error) {
    return error;
}

// A line on a terminal's standard error, which must be wiped before anything else is printed.
class ProgressLine {
public:
    void show(const std::string& text) {
        const std::lock_guard lock(mutex_);
        if (isatty(STDERR_FILENO) == 0) return;
        width_ = std::max(width_, width_of(text));
        std::cerr << '\r' << padded(text, width_) << std::flush;
    }

    void wipe_and(const std::function<void()>& print) {
        const std::lock_guard lock(mutex_);
        if (width_ > 0) std::cerr << '\r' << padded("", width_) << '\r' << std::flush;
        width_ = 0;
        print();
    }

private:
    std::mutex mutex_;
    std::size_t width_ = 0;
};

// Judges on every core, and passes the outcomes on in the order of the files.
void judge_all(const std::vector<FileToJudge>& files, const Task& task, const Words& words,
               ProgressLine& line,
               const std::function<void(const std::string&, const Outcome&)>& print) {
    const SignalGuard guard;
    SharedTools tools;
    std::vector<Progress> progress(files.size());
    std::vector<std::packaged_task<Outcome()>> tasks;
    std::vector<std::future<Outcome>> outcomes;
    for (std::size_t i = 0; i < files.size(); ++i) {
        tasks.emplace_back([&, i] { return judge_file(files[i], tools, task, progress[i]); });
        outcomes.push_back(tasks.back().get_future());
    }
    std::atomic<std::size_t> next{0};
    std::vector<std::future<void>> workers(
        std::clamp<std::size_t>(std::thread::hardware_concurrency(), 1, files.size()));
    for (std::future<void>& worker : workers) {
        worker = std::async(std::launch::async, [&] {
            for (std::size_t i = next++; i < tasks.size(); i = next++) tasks[i]();
        });
    }
    try {
        for (std::size_t i = 0; i < files.size(); ++i) {
            const auto progress_line = [&] {
                if (progress[i].edits == 0) return words(Message::kProgress, {i, files.size()});
                return words(Message::kFixProgress,
                             {progress[i].edits_tried.load(), progress[i].edits.load()});
            };
            do {
                line.show(progress_line());
            } while (outcomes[i].wait_for(kProgressInterval) != std::future_status::ready);
            line.wipe_and([&] { print(files[i].path, outcomes[i].get()); });
        }
    } catch (...) {
        next = tasks.size();
        throw;
    }
}

// Prints each outcome as JSON, as a row of a table or as a full report, and works out the status.
class Printer {
public:
    Printer(const Options& options, const std::vector<FileToJudge>& files, const Terminal& terminal)
        : options_(options), terminal_(terminal) {
        if (options.json || options.on || (files.size() == 1 && files[0].named)) return;
        std::vector<std::string> paths;
        paths.reserve(files.size());
        for (const FileToJudge& file : files) paths.push_back(file.path);
        std::cout << table_.emplace(paths, terminal).heading() << std::flush;
    }

    [[nodiscard]] bool shows_times() const { return table_ || options_.json; }

    // Edits can take a minute, so the report on a single file starts before they are tried.
    void print_before_edits(const Judged& judged) const {
        if (table_ || options_.json) return;
        std::cout << findings_text(view_of(judged, terminal_.words), terminal_) << std::flush;
    }

    void print(const std::string& file, const Outcome& outcome) {
        if (const auto* error = std::get_if<MachineError>(&outcome)) {
            print_trouble(file, *error, terminal_.words);
            had_trouble_ = true;
        } else if (const auto* reason = std::get_if<Message>(&outcome)) {
            print_skipped(file, *reason);
        } else {
            print_judged(std::get<Judged>(outcome));
        }
        if (!std::cout.flush()) throw MachineError(Trouble::kNoOutput);
    }

    [[nodiscard]] Status finish() const {
        if (table_) std::cout << table_->totals();
        if (had_trouble_) return kToolFailed;
        if (judged_ == 0) throw InputError({options_.files[0], Input::kNothingToJudge});
        return all_accepted_ ? kDone : kNotAccepted;
    }

private:
    void print_skipped(const std::string& file, Message reason) const {
        if (table_) {
            std::cout << table_->skipped_row(file, reason);
        } else {
            std::ostream& stream = options_.json ? std::cerr : std::cout;
            stream << printable(file) << ": " << terminal_.words(reason) << '\n';
        }
    }

    void print_judged(const Judged& judged) {
        if (options_.json) {
            const Words words{options_.lang.value_or(Locale::kEnglish)};
            std::cout << report_json(view_of(judged, words)) << '\n';
        } else if (table_) {
            std::cout << table_->add_row(view_of(judged, terminal_.words));
        } else {
            if (judged_ > 0) std::cout << '\n';
            const VerdictView view = view_of(judged, terminal_.words);
            if (!options_.fix) std::cout << findings_text(view, terminal_);
            std::cout << advice_text(view, terminal_, options_.program);
        }
        ++judged_;
        if (judged.judgement.as_given.verdict != Verdict::kAC) all_accepted_ = false;
    }

    const Options& options_;
    Terminal terminal_;
    std::optional<Table> table_;
    std::size_t judged_ = 0;
    bool all_accepted_ = true;
    bool had_trouble_ = false;
};

}  // namespace

Status judge_command(const Options& options, const Terminal& terminal) {
    const std::vector<FileToJudge> files = files_to_judge(options.files);
    JudgeSettings settings = options.judge;
    if (options.on) settings.only = calls_in(*options.on, terminal.words);
    Printer printer(options, files, terminal);
    settings.timed = printer.shows_times();
    ProgressLine line;
    const auto before_edits = [&](const Judged& judged) {
        line.wipe_and([&] { printer.print_before_edits(judged); });
    };
    judge_all(
        files, {settings, options.fix, before_edits}, terminal.words, line,
        [&](const std::string& file, const Outcome& outcome) { printer.print(file, outcome); });
    return printer.finish();
}

}  // namespace kit
