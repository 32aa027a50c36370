// A stress test for Programmers #81302. Paste it BELOW your solution and run; it starts before any
// main. REMOVE IT BEFORE YOU SUBMIT.
//
// With your own compiler, use this command, all on one line. It turns many an index out of range
// into a crash, though not all.
//   g++ -std=c++20 -Dmain=my_main -D_GLIBCXX_DEBUG -fsanitize=bounds
//       -fsanitize-undefined-trap-on-error my.cpp -o my
//
// The same four parts test any problem: a brute-force answer, a generator, shrinking, and a loop.
#undef int  // in case of "#define int long long"
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <new>
#include <string>
#include <vector>
#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <process.h>
#else
#include <sys/stat.h>
#include <unistd.h>
#define wait system_wait  // in case you have a variable of that name
#include <sys/wait.h>
#undef wait
#endif
#ifdef _MSC_VER
#pragma warning(disable : 4996)  // or Visual Studio refuses freopen and dup
#endif

// The compiler picks this one only if it finds no `solution` of yours to call.
template <class... Arguments>
std::vector<int> solution(const Arguments&... /*arguments*/) {
    static_assert(sizeof...(Arguments) == 0,
                  "Programmers calls a function outside any class. If yours is in class Solution, "
                  "add this below the class: vector<int> solution(vector<vector<string>> places) "
                  "{ return Solution().solution(places); }");
    return {};
}

namespace self_check {

using Room = std::string;  // 25 cells, row after row
using Call = std::string;  // five rooms, one after another

Room room_of(const Call& call, std::size_t index) { return call.substr(25 * index, 25); }

// 1. The brute-force answer: the rule, pair by pair.

bool too_close(const Room& room, int one, int other) {
    const int rows_apart = std::abs(one / 5 - other / 5);
    const int columns_apart = std::abs(one % 5 - other % 5);
    if (rows_apart + columns_apart != 2) return rows_apart + columns_apart == 1;
    if (rows_apart != 1) return room[(one + other) / 2] != 'X';  // in a line
    return room[one / 5 * 5 + other % 5] != 'X' || room[other / 5 * 5 + one % 5] != 'X';
}

// The cells of two people who are too close, or an empty list.
std::vector<int> close_pair(const Room& room) {
    const char* cells = room.data();
    for (int one = 0; one < 25; ++one) {
        if (cells[one] != 'P') continue;
        for (int other = one + 1; other < 25; ++other) {
            if (cells[other] == 'P' && too_close(room, one, other)) return {one, other};
        }
    }
    return {};
}

bool keeps_rule(const Room& room) { return close_pair(room).empty(); }

template <class Numbers>
std::string list_text(const Numbers& numbers) {
    std::string text;
    for (const auto number : numbers) text += (text.empty() ? "" : ", ") + std::to_string(number);
    return "[" + text + "]";
}

std::string expected_for(const Call& call) {
    std::vector<int> numbers(5);
    for (int index = 0; index < 5; ++index) {
        numbers[index] = keeps_rule(room_of(call, index)) ? 1 : 0;
    }
    return list_text(numbers);
}

// 2. The generator. Nearly all random rooms break the rule at once, and so test little. This fills
// a room as far as the rule allows, and then sometimes changes one cell more.

unsigned long long random_state = 81302;

int random_below(int limit) {
    random_state = random_state * 6364136223846793005ULL + 1442695040888963407ULL;
    return static_cast<int>((random_state >> 33) % limit);
}

Room random_room() {
    Room room(25, 'X');
    for (int changes = random_below(80); changes > 0; --changes) {
        char& cell = room[random_below(25)];
        const char before = cell;
        cell = random_below(3) == 0 ? 'P' : 'O';
        if (!keeps_rule(room)) cell = before;
    }
    if (random_below(2) == 0) {
        const int place = random_below(25);
        room[place] = room[place] == 'O' ? 'P' : 'O';
    }
    return room;
}

Call random_call() {
    Call call = random_room();
    for (int index = 1; index < 5; ++index) {
        const bool repeats = random_below(10) == 0;
        call += repeats ? room_of(call, 0) : random_room();
    }
    return call;
}

const char* const kOfficialExample =
    "POOOPOXXOXOPXPXOOXOXPOXXP"
    "POOPXOXPXPPXXXOOXXXOOOOPP"
    "PXOPXOXOXPOXPOXOXXOPPXPOX"
    "OOOXXXOOOXOOOXXOXOOXOOOOO"
    "PXPXPXPXPXPXPXPXPXPXPXPXP";

// The report.

struct Trial {
    Call call;
    std::string returned;
    bool was_first_call = true;  // in its process, as each call is on Programmers
};

bool fails(const Trial& trial) { return trial.returned != expected_for(trial.call); }

const char* const kCrashed = "nothing: it crashed or exited";
const char* const kOutOfMemory = "nothing: it ran out of memory";

std::string places_text(const Call& call) {
    std::string text = "[[";
    for (std::size_t row = 0; row < 25; ++row) {
        if (row > 0) text += row % 5 == 0 ? "], [" : ", ";
        text += '"' + call.substr(5 * row, 5) + '"';
    }
    return text + "]]";
}

std::string drawing_of(const Room& room) {
    const std::vector<int> people = close_pair(room);
    std::string text = people.empty() ? " keeps the rule:\n"
                                      : " breaks the rule. The two in brackets are too close:\n";
    for (int cell = 0; cell < 25; ++cell) {
        const bool in_pair = !people.empty() && (cell == people[0] || cell == people[1]);
        text += in_pair ? "[P]" : " " + room.substr(cell, 1) + " ";
        if (cell % 5 == 4) text += '\n';
    }
    return text;
}

std::string wrong_report(const Trial& trial) {
    const auto& [call, returned, was_first_call] = trial;
    const std::string expected = expected_for(call);
    std::string text = "WRONG. Add this as a test case:\n";
    text += "places    " + places_text(call) + "\n";
    text += "expected  " + expected + "\n";
    text += "returned  " + returned + "\n";
    if (returned == kCrashed) text += "A crash is most often an index out of range.\n";
    if (!was_first_call) {
        text += "Other calls came first. If this case passes alone, a global outlives the call.\n";
    }
    for (std::size_t index = 0; index < 5; ++index) {
        const std::size_t digit = 1 + 3 * index;  // this room's place in "[1, 0, 1, 1, 1]"
        const bool is_wrong =
            returned.size() == expected.size() && returned[digit] != expected[digit];
        const Room room = room_of(call, index);
        if (is_wrong || room != Room(25, 'O')) {
            text += "places[" + std::to_string(index) + "]" + drawing_of(room);
        }
    }
    return text;
}

// These are at the end of the file.
Trial run(const std::vector<Call>& calls);  // returns the first call that fails, or else the last
void keep_outputs_for_report();
[[noreturn]] void finish(int status, const char* report);

// 3. Shrinking: empty a room, or one cell, for as long as the call still fails.

Trial shrunk(const Trial& trial) {
    if (trial.returned == kOutOfMemory) return trial;  // every step would fill the memory again
    for (const std::size_t size : {25, 1}) {
        for (std::size_t place = 0; place < 125; place += size) {
            Call simpler = trial.call;
            simpler.replace(place, size, size, 'O');
            if (simpler == trial.call) continue;
            const Trial smaller = run({simpler});
            if (fails(smaller)) return shrunk(smaller);
        }
    }
    return trial;
}

// 4. The loop.

[[noreturn]] void report_wrong(const Trial& trial) { finish(1, wrong_report(trial).c_str()); }

void report_if_it_fails_alone(const Call& call) {
    const Trial trial = run({call});
    if (fails(trial)) report_wrong(shrunk(trial));
}

[[noreturn]] void run_checks() {
    std::puts("Self-check: if nothing follows, your code hangs or recurses without end.");
    std::fflush(stdout);
    keep_outputs_for_report();

    std::vector<Call> calls{kOfficialExample};
    while (calls.size() < 3000) calls.push_back(random_call());
    const Trial last = run(calls);
    if (!fails(last)) {
        finish(0,
               "OK. No fault in 15000 rooms.\n"
               "Not checked: an uninitialized variable, and an index out of range that does not "
               "crash.\n"
               "Both can pass by luck.\n");
    }

    if (last.returned == kOutOfMemory) report_wrong(last);

    // That call may have failed only because of what the earlier ones left behind.
    const Trial example = run({kOfficialExample});
    const bool can_start_afresh = example.was_first_call;
    if (can_start_afresh) {
        report_if_it_fails_alone(last.call);
        for (std::size_t i = 0; i < 500; ++i) report_if_it_fails_alone(calls[i]);
    } else if (last.was_first_call) {
        report_wrong(last);  // a smaller case might fail only after this one
    } else if (!fails(example)) {
        report_if_it_fails_alone(last.call);
    }
    finish(2,
           "UNDECIDED. The same call now gets another answer, so your code keeps state between\n"
           "calls, or reads an uninitialized variable. Reset the globals inside solution.\n");
}

// The rest deals with the system. You need not read on to write a stress test of your own.

// The report goes to standard error too, since Programmers may hide the output of a run that
// fails. Where both lead to one place, as in a terminal, once is enough.
std::vector<std::FILE*> outputs;

#ifdef _WIN32
const char* const kNowhere = "NUL";
bool outputs_lead_to_one_place() { return isatty(1) && isatty(2); }
#else
const char* const kNowhere = "/dev/null";
bool outputs_lead_to_one_place() {
    struct stat out = {};
    struct stat err = {};
    if (fstat(1, &out) != 0 || fstat(2, &err) != 0) return false;
    return out.st_dev == err.st_dev && out.st_ino == err.st_ino;
}
#endif

// Your own prints would bury the report, so they are thrown away.
void keep_outputs_for_report() {
    outputs.push_back(fdopen(dup(1), "w"));
    if (!outputs_lead_to_one_place()) outputs.push_back(fdopen(dup(2), "w"));
    for (std::FILE* yours : {stdout, stderr}) {
        if (std::freopen(kNowhere, "w", yours) == nullptr) std::perror(kNowhere);
    }
}

[[noreturn]] void finish(int status, const char* report) {
    for (std::FILE* output : outputs) {
        if (output == nullptr) continue;  // it was closed
        std::setbuf(output, nullptr);     // after a crash there may be no memory for a buffer
        std::fputs(report, output);
        std::fputs("Remove the self-check before you submit.\n", output);
    }
    std::_Exit(status);
}

// Running your solution.

std::string returned_for(const Call& call) {
    std::vector<std::vector<std::string>> places(5);
    for (std::size_t row = 0; row < 25; ++row) places[row / 5].push_back(call.substr(5 * row, 5));
    try {
        return list_text(solution(places));
    } catch (const std::bad_array_new_length& error) {  // a bad_alloc that takes no memory
        return std::string("an exception: ") + error.what();
    } catch (const std::bad_alloc&) {
        return kOutOfMemory;
    } catch (const std::exception& error) {
        return std::string("an exception: ") + error.what();
    } catch (...) {
        return "an exception";
    }
}

int calls_in_this_process = 0;

// Stops at the first call that fails. What was noted last is the outcome, even after a crash.
template <class Note>
void make_calls(const std::vector<Call>& calls, Note note) {
    for (const Call& call : calls) {
        const bool is_first = calls_in_this_process++ == 0;
        note(Trial{call, kCrashed, is_first});
        const Trial trial{call, returned_for(call), is_first};
        note(trial);
        if (fails(trial)) return;
    }
}

std::string crash_report;  // written beforehand, since a crash may break the heap

void on_crash(int /*number*/) { finish(1, crash_report.c_str()); }

void catch_crashes() {
    for (const int number : {SIGSEGV, SIGABRT, SIGFPE, SIGILL}) std::signal(number, on_crash);
#ifndef _WIN32
    for (const int number : {SIGTRAP, SIGBUS}) std::signal(number, on_crash);
#endif
}

// Where it can be done, a child process makes the calls, so that your globals start as they do on
// Programmers. It sends its notes through a pipe.

[[noreturn]] void work_as_child(const std::vector<Call>& calls, int pipe_end) {
    make_calls(calls, [&](const Trial& trial) {
        const std::string text = trial.call + trial.returned;
        if (write(pipe_end, text.c_str(), text.size() + 1) < 0) std::_Exit(1);
    });
    std::_Exit(0);
}

// Its call is empty if there was no note.
Trial last_note_in(const std::vector<int>& pipe_ends) {
    close(pipe_ends[1]);
    std::FILE* notes = fdopen(pipe_ends[0], "r");
    Trial last;
    std::string text;
    for (int letter = std::getc(notes); letter != EOF; letter = std::getc(notes)) {
        if (letter != '\0') {
            text += static_cast<char>(letter);
        } else {
            last = {text.substr(0, 125), text.substr(125)};
            text.clear();
        }
    }
    std::fclose(notes);
    return last;
}

#ifdef _WIN32
// Windows has no fork, so this program is started again, with the call in its environment.
// Only a single call is made that way, since such a child would go on if you killed its parent.
Trial run_in_child(const std::vector<Call>& calls) {
    std::vector<int> ends(2);
    if (calls.size() > 1 || _pgmptr == nullptr || _pipe(ends.data(), 65536, _O_BINARY) != 0)
        return {};
    _putenv(("SELF_CHECK_CALL=" + calls[0] + std::to_string(ends[1])).c_str());
    _spawnl(_P_WAIT, _pgmptr, "self-check", nullptr);
    return last_note_in(ends);
}

bool start() {
    const char* call_and_pipe = std::getenv("SELF_CHECK_CALL");
    if (call_and_pipe == nullptr) run_checks();  // this is not a child
    catch_crashes();                             // or Windows may open a dialog
    work_as_child({Call(call_and_pipe, 125)}, std::atoi(call_and_pipe + 125));
}
#else
pid_t parent_process = 0;

void end_if_parent_is_gone(int /*number*/) {
    if (getppid() != parent_process) std::_Exit(1);
}

Trial run_in_child(const std::vector<Call>& calls) {
    std::vector<int> ends(2);
    if (calls_in_this_process > 0 || pipe(ends.data()) != 0) return {};
    parent_process = getpid();
    const pid_t child = fork();
    if (child == 0) {
        std::signal(SIGALRM, end_if_parent_is_gone);
        ualarm(50000, 50000);  // every 50 ms, since your code may hang
        work_as_child(calls, ends[1]);
    }
    Trial last = last_note_in(ends);
    int status = 0;
    if (child > 0) waitpid(child, &status, 0);
    const bool was_killed_for_memory = WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL;
    if (was_killed_for_memory) last.returned = kOutOfMemory;
    return last;
}

bool start() { run_checks(); }
#endif

Trial run(const std::vector<Call>& calls) {
    Trial last = run_in_child(calls);
    if (!last.call.empty()) {
        last.was_first_call = last.call == calls[0];
        return last;
    }
    catch_crashes();
    make_calls(calls, [&](const Trial& trial) {
        last = trial;
        crash_report = wrong_report(trial);
    });
    return last;
}

[[maybe_unused]] const bool runs_before_main = start();

}  // namespace self_check

// The command above renames your own main, if you have one, so that this one can always be there.
#ifdef main
#undef main
int main() {}
#endif

// Built in another way, a file with no main needs one: remove the two slashes below.
// int main() {}
