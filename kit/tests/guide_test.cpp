// The study guide's code, rooms, diffs and tables come from the real files, or are tried on them.
// A comment such as <!-- code: FILE FROM UNTIL --> says what the fenced block below it holds.
#include <functional>
#include <map>

#include "docs.h"
#include "report/mistake_failure.h"
#include "submissions.h"
#include "support/oracle.h"

namespace kit {
namespace {

using Lines = std::vector<std::string>;
using BlockMaker = std::function<std::string(const Lines& arguments, const std::string& old_block)>;

// Returns the page with each block of that kind replaced.
std::string with_blocks(std::string text, const std::string& kind, const BlockMaker& make) {
    const std::string marker = "<!-- " + kind;
    EXPECT_HAS(text, marker);
    for (std::size_t at = text.find(marker); at != std::string::npos;
         at = text.find(marker, at + 1)) {
        Lines arguments = split(text.substr(at, text.find(" -->", at) - at), ' ');
        arguments.erase(arguments.begin(), arguments.begin() + 2);
        const std::size_t begin = text.find('\n', text.find("```", at)) + 1;
        const std::size_t size = text.find("```", begin) - begin;
        text.replace(begin, size, make(arguments, text.substr(begin, size)));
    }
    return text;
}

std::size_t indentation(const std::string& line) { return line.find_first_not_of(' '); }

// The file from the first line that holds FROM, up to the next that holds UNTIL or to its end.
std::string code_block(const Lines& arguments, const std::string& /*old_block*/) {
    const Lines lines = split(read_file(source_path("alt_solutions/" + arguments.at(0))), '\n');
    const auto find_line = [&](Lines::const_iterator start, const std::string& part) {
        const auto found = std::find_if(start, lines.end(),
                                        [&](const std::string& line) { return has(line, part); });
        if (found == lines.end()) throw std::runtime_error(arguments[0] + " has no " + part);
        return found;
    };
    const auto first = find_line(lines.begin(), arguments.at(1));
    const auto end = arguments.size() > 2 ? find_line(first, arguments[2]) : lines.end();
    std::size_t margin = std::string::npos;
    for (auto line = first; line != end; ++line) margin = std::min(margin, indentation(*line));
    std::string text;
    for (auto line = first; line != end; ++line) {
        text += line->substr(std::min(margin, line->size())) + '\n';
    }
    return text.substr(0, text.find_last_not_of('\n') + 1) + '\n';
}

// The smallest limit at which bfs.cpp objects to a second person on that cell, or '.' if it is
// safe.
char distance_by_bfs(Room room, Cell cell) {
    at(room, cell) = 'P';
    for (int limit = 1; limit <= kDistance; ++limit) {
        if (!find_approach("bfs")->checker(limit)(room)) return static_cast<char>('0' + limit);
    }
    return '.';
}

// Keeps a picture's person, partitions and caption, and works out its numbers again.
std::string distances_block(const Lines& /*arguments*/, const std::string& old_block) {
    Lines picture = split(old_block, '\n');
    const auto mark = [&](Cell cell) -> char& { return picture.at(cell.row).at(2 * cell.column); };
    Room room = to_room(filled('O'));
    for (const Cell cell : kCells) {
        if (mark(cell) == 'P' || mark(cell) == 'X') at(room, cell) = mark(cell);
    }
    for (const Cell table : cells_with(room, 'O')) mark(table) = distance_by_bfs(room, table);
    return join(picture, "\n") + '\n';
}

// The orders of its directions in which a mistake answers all these rooms rightly.
std::vector<Match> orders_that_pass(const Mistake& mistake, const Places& rooms) {
    std::vector<Match> orders;
    for (const Match& match : possible_matches()) {
        if (match.mistake == &mistake && match.solve(rooms) == right_answer(rooms)) {
            orders.push_back(match);
        }
    }
    return orders;
}

// A reader lists the directions in an order of their own. So this takes the smallest failure of
// each order, and keeps adding the one that leaves the fewest orders passing.
Places rooms_for_every_order(const Mistake& mistake) {
    if (mistake.directions == nullptr) return rooms_that_expose(Match{&mistake});
    std::vector<Places> failures;
    for (const Match& order : orders_that_pass(mistake, {})) {
        failures.push_back(rooms_that_expose(order));
    }
    Places rooms;
    while (true) {
        Places best = rooms;
        for (const Places& failure : failures) {
            Places more = rooms;
            more.insert(more.end(), failure.begin(), failure.end());
            if (orders_that_pass(mistake, more).size() < orders_that_pass(mistake, best).size()) {
                best = more;
            }
        }
        if (best == rooms) return rooms;
        rooms = best;
    }
}

std::string room_block(const Mistake& mistake, const Words& words) {
    const Places rooms = rooms_for_every_order(mistake);
    EXPECT_TRUE(orders_that_pass(mistake, rooms).empty()) << mistake.name;
    std::string text = join(rooms, "\n", [&](const Room& room) {
        std::string caption =
            words(Message::kExpected) + " " + std::to_string(right_answer(Places{room})[0]);
        if (rooms.size() == 1) {
            caption +=
                ", " + words(Message::kReturned) + " " + std::to_string(mistake.solve({room})[0]);
        }
        return join(room, "\n") + "\n// " + caption + '\n';
    });
    EXPECT_EQ(rooms_in(text), rooms);
    return text;
}

std::string table_of_mistakes(const Words& words) {
    return join(mistakes(), "", [&](const Mistake& mistake) {
        const Lesson lesson = lesson_of(mistake, words);
        const Places rooms = rooms_for_every_order(mistake);
        const auto one_line = [](const Room& room) { return join(room, " "); };
        EXPECT_EQ(rooms_in(join(rooms, "\n", one_line)), rooms);
        return "| " + lesson.explanation + " [↗](" + std::string(mistake.name) + ".cpp) | " +
               lesson.fix + " | `" + join(rooms, "`<br>`", one_line) + "` | " +
               join(right_answer(rooms), "<br>",
                    [](int answer) { return std::to_string(answer); }) +
               " |\n";
    });
}

// The lines without their indentation and comments, which the guide's diffs leave out.
std::string bare_code(const Lines& lines) {
    std::string text = "\n";
    for (std::string line : lines) {
        line = line.substr(0, line.find("  //"));
        text += line.substr(std::min(indentation(line), line.size())) + '\n';
    }
    return text;
}

std::string apply_diff(const std::string& diff, std::string_view source) {
    Lines before;
    Lines after;
    for (const std::string& line : split(diff, '\n')) {
        if (line.at(0) != '+') before.push_back(line.substr(1));
        if (line.at(0) != '-') after.push_back(line.substr(1));
    }
    std::string text = bare_code(split(std::string(source), '\n'));
    const std::string old_lines = bare_code(before);
    return text.replace(text.find(old_lines), old_lines.size(), bare_code(after));
}

std::map<std::string, std::string> diffs_in(const std::string& page) {
    std::map<std::string, std::string> diffs;
    with_blocks(read_file(source_path(page)),
                "fix:", [&](const Lines& arguments, const std::string& diff) {
                    return diffs[arguments.at(0)] = diff;
                });
    return diffs;
}

constexpr std::array<std::pair<const char*, Locale>, 2> kReadmes{
    {{"README.md", Locale::kEnglish}, {"README.ko.md", Locale::kKorean}}};

TEST(GuideDocs, FollowTheFiles) {
    for (const auto& [name, locale] : kReadmes) {
        const std::string page = std::string("alt_solutions/") + name;
        const Words words{locale};
        std::string text = with_blocks(read_file(source_path(page)), "code:", code_block);
        text = with_blocks(text, "distances", distances_block);
        text = with_blocks(text,
                           "room:", [&](const Lines& arguments, const std::string& /*old_block*/) {
                               return room_block(mistake_named(arguments.at(0)), words);
                           });
        expect_page(page, text);
    }
}

TEST(GuideDocs, GiveEachRoomOfTheExampleItsAnswer) {
    const Places example = official_example();
    for (const auto& [name, locale] : kReadmes) {
        const std::string text = read_file(source_path(std::string("alt_solutions/") + name));
        for (std::size_t i = 0; i < example.size(); ++i) {
            EXPECT_HAS(text, "| " + std::to_string(i + 1) + " | `" + join(example[i], " ") +
                                 "` | " + std::to_string(right_answer(example)[i]) + " |");
        }
    }
}

TEST(GuideDocs, ListEveryMistake) {
    for (const auto& [name, locale] : kReadmes) {
        const std::string page = std::string("alt_solutions/mistakes/") + name;
        std::string text = read_file(source_path(page));
        const std::string table_head = "|---|---|---|:-:|\n";
        ASSERT_PRED2(has, text, table_head);
        const std::size_t rows = text.find(table_head) + table_head.size();
        text.replace(rows, text.find("\n\n", rows - 1) + 1 - rows, table_of_mistakes({locale}));
        expect_page(page, text);
    }
}

TEST(GuideDocs, TheCasesToPasteHaveTheRightAnswers) {
    const std::string text = read_file(source_path("alt_solutions/cases.txt"));
    EXPECT_EQ(text, join(to_calls(rooms_in(text)), "\n", [](const Call& call) {
                  return to_text(to_places(call)) + '\n' + to_text(right_answer(call)) + '\n';
              }));
}

TEST(GuideDocs, TheReadmesCountEachSolutionsLinesOfCode) {
    const auto is_code = [](const std::string& line) {
        return !line.empty() && line.substr(indentation(line), 2) != "//";
    };
    for (const char* approach : {"canonical", "case-analysis", "exclude-direction", "bfs"}) {
        const std::string file(find_approach(approach)->file);
        const Lines lines = split(read_file(source_path(file)), '\n');
        const auto count = std::ranges::count_if(lines, is_code);
        for (const auto& [name, locale] : kReadmes) {
            const std::string text = read_file(source_path(name));
            const std::string row = split(text.substr(text.find("(" + file + ") |")), '\n').at(0);
            EXPECT_HAS(row, "| " + std::to_string(count) + " |");
        }
    }
}

TEST(GuideDocs, EachDiffMakesItsMistakeRight) {
    const std::map<std::string, std::string> diffs = diffs_in("alt_solutions/README.md");
    EXPECT_GE(diffs.size(), 8U);
    EXPECT_EQ(diffs, diffs_in("alt_solutions/README.ko.md"));
    const TemporaryFolder folder;
    for (const auto& [name, diff] : diffs) {
        judge_briefly(folder.write(name + ".cpp", apply_diff(diff, mistake_named(name).source)),
                      "AC", 5000);
    }
}

}  // namespace
}  // namespace kit
