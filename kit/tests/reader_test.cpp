#include "reader/reader.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cctype>

#include "reader/file.h"
#include "reader/locate.h"
#include "report/words.h"
#include "shell.h"
#include "support/oracle.h"
#include "support/random.h"

namespace kit {
namespace {

using namespace std::string_literals;

// The rooms as a literal, or the error.
std::string reading_of(const std::string& bytes, Sizes sizes = Sizes::kFiveByFive) try {
    Places places;
    read_rooms(text_of("in", bytes), sizes,
               [&](const Room& room, Layout) { places.push_back(room); });
    return to_text(places);
} catch (const InputError& error) {
    return Words()(error.remark);
}

std::vector<Input> notes_on(const std::string& text, Sizes sizes = Sizes::kFiveByFive) {
    std::vector<Input> kinds;
    for (const Remark& note :
         read_rooms(text_of("in", text), sizes, [](const Room&, Layout) {}).notes)
        kinds.push_back(note.what.kind);
    return kinds;
}

// @ stands for a room as quoted rows, and $ for it as five lines.
std::string expand(const std::string& pattern) {
    std::string text;
    for (const char letter : pattern) {
        text += letter == '@'   ? R"("POOOP", "OXXOX", "OPXPX", "OOXOX", "POXXP")"
                : letter == '$' ? "POOOP\nOXXOX\nOPXPX\nOOXOX\nPOXXP\n"
                                : std::string(1, letter);
    }
    return text;
}

TEST(Reader, SampleFiles) {
    const std::vector<std::string> lines =
        split(read_file(source_path("kit/tests/inputs/expected.tsv")), '\n');
    ASSERT_EQ(lines.size(), 28U);
    for (const std::string& line : lines) {
        const std::vector<std::string> fields = split(line, '\t');
        SCOPED_TRACE(fields[0]);
        const std::string bytes = read_file(source_path("kit/tests/inputs/" + fields[0]));
        if (fields[0].starts_with("reads/")) {
            EXPECT_EQ(to_text(right_answer(rooms_in(bytes))), fields[1]);
        } else {
            EXPECT_HAS(reading_of(bytes), fields[1]);
        }
    }
}

TEST(Reader, TheExampleFileAndTheKitAgree) {
    EXPECT_EQ(rooms_in(read_file(source_path("solution/example.txt"))), official_example());
}

struct Form {
    std::string open, room_open, row_open, between_cells, row_close, between_rows, room_close,
        between_rooms, close;
};

const std::vector<Form>& forms() {
    static const std::vector<Form> all{
        {"[", "[", "\"", "", "\"", ", ", "]", ", ", "]"},
        {"{\n \"places\": [\n", "  [\n", "   \"", "", "\"", ",\n", "\n  ]", ",\n",
         "\n ],\n \"n\": [1, 0]\n}"},
        {"[", "{\"name\": \"a room\", \"rows\": [", "\"", "", "\"", ",", "]}", ",", "]"},
        {"[\n", "[\n", "[\n\"", "\",\n\"", "\"\n]", ",\n", "\n]", ",\n", "\n]"},
        {"p = [", "[", "['", "', '", "']", ",\n", "]", ",  # next\n",
         "]\nfor x in solution(p): print(x)"},
        {"[", "[", "['", "' '", "']", "\n  ", "]", "\n\n ", "]"},
        {"new String[][] {", "new String[] {", "\"", "", "\"", ", ", "}", ", /* ] */ ", "};"},
        {"listOf(", "listOf(", "\"", "", "\"", ", ", ")", ",\n", ")"},
        {"vec![", "vec![", "\"", "", "\".to_string()", ", ", "]", ", ", "];"},
        {"[][]string{", "{", "`", "", "`", ", ", "}", ", ", "}"},
        {"[", "[", "", "", "", " ", "]", " ", "]"},
        {"[", "[", "{\"a\": \"", "\", \"b\": \"", "\"}", ", ", "]", ", ", "]"},
        {"\"[", "[", "\"\"", "", "\"\"", ",", "]", ",", "]\""},
        {"\"[", "[", "\\\"", "", "\\\"", ",", "]", ",", "]\""},
        {"[", "\"", "", "", "", "\\n", "\"", ", ", "]"},
        {"[", "[", "‘", "", "’", "，\u00A0", "]", ",\u3000", "]"},
        {"/*\n * [", "[", "\"", "", "\"", ", ", "]", ",\n * ", "]\n */"},
        {"", "", "// ", "", "", "\n", "\n", "//\n", ""},
        {"", "", "", "", "", "\n", "\n", "\n", ""},
        {"", "", "", "", "", "\r", "\r", "\r", ""},
        {"", "대기실 (입력):\r\n", "", " ", " ", "\r\n", "\r\n", "", ""},
        {"", "", "", ",", "", "\n", "\n", ",,,,\n", ""},
        {"sep=;\n\n", "", "\"", "\";\"", "\";;", "\n", "\n", ";;\n", ""},
        {"", "", "", "\t", "", "\n", "\n", "-----\n", ""},
        {"", "+---+\n", "| ", " | ", " |", "\n+---+\n", "\n+---+\n", "\n", ""},
        {"", "┌─┬─┐\n", "│", "│", "│", "\n├─┼─┤\n", "\n└─┴─┘\n", "", ""},
        {"", "", "['", "', '", "']", "\n", "\n", "\n", ""},
        {"places:\n", "- - ", "", "", "", "\n  - ", "\n", "", ""},
        {"", "", "row = '", "', '", "'", "\n", "\n", "\n", ""},
        {"", "1) ", "", "", "", " / ", "", "\n", ""},
        {"", "Case #1: ", "", "", "", " ", " = 1", "\n", ""},
    };
    return all;
}

std::string written(const Form& form, const Places& places, bool lower = false) {
    std::string text = form.open;
    for (const Room& room : places) {
        text += (&room == places.data() ? "" : form.between_rooms) + form.room_open;
        for (const std::string& row : room) {
            text += (&row == room.data() ? "" : form.between_rows) + form.row_open;
            for (const char& cell : row) {
                text += &cell == row.data() ? "" : form.between_cells;
                text += lower ? static_cast<char>(std::tolower(cell)) : cell;
            }
            text += form.row_close;
        }
        text += form.room_close;
    }
    return text + form.close;
}

Places random_places(Random& random, Sizes sizes) {
    Places places(1 + random.below(4));
    for (Room& room : places) {
        const int rows = sizes == Sizes::kAny ? 2 + random.below(7) : kSide;
        room = uniform_room(random, rows, sizes == Sizes::kAny ? 2 + random.below(7) : kSide);
    }
    return places;
}

TEST(Reader, EveryFormRoundTrips) {
    Random random(1);
    for (const Form& form : forms()) {
        for (int i = 0; i < 100; ++i) {
            const Sizes sizes = i % 2 == 0 ? Sizes::kFiveByFive : Sizes::kAny;
            const Places places = random_places(random, sizes);
            const std::string text = written(form, places, i % 4 < 2);
            ASSERT_EQ(reading_of(text, sizes), to_text(places)) << text;
        }
    }
}

TEST(Reader, EverySlipInEveryFormIsRefused) {
    Random random(2);
    for (const Form& form : forms()) {
        for (int i = 0; i < 200; ++i) {
            Places places = random_places(random, Sizes::kFiveByFive);
            Room& room = places[random.below(places.size())];
            std::string& row = room[random.below(kSide)];
            const int slip = i % 6;
            if (slip == 0) row.pop_back();
            if (slip == 1) row += 'O';
            if (slip == 2) row[random.below(kSide)] = "0Q.?"[random.below(4)];
            if (slip == 3) row = "HELLO";
            if (slip == 4) room.pop_back();
            if (slip == 5) {  // the total stays a multiple of five
                room.pop_back();
                places.push_back(uniform_room(random, kSide + 1, kSide));
            }
            const std::string text = written(form, places);
            ASSERT_EQ(reading_of(text).substr(0, 3), "in:") << text;
            if (slip < 3) {
                ASSERT_EQ(reading_of(text, Sizes::kAny).substr(0, 3), "in:") << text;
            }
        }
    }
}

TEST(Reader, EveryCutOfALiteralIsRefused) {
    const std::string literal = to_text(official_example());
    for (std::size_t cut = 1; cut < literal.size(); ++cut) {
        EXPECT_HAS(reading_of(literal.substr(0, cut)), "the text ends");
        EXPECT_EQ(reading_of(literal.substr(cut)).substr(0, 3), "in:") << cut;
    }
}

TEST(Reader, OneRoomAmongOtherThings) {
    for (const char* pattern :
         {"@", "$", "\xEF\xBB\xBF$", "Kim's room (top)\n$", "P: person, O: table, X: partition\n$",
          "A,B,C,D,E\n$", "https://example.com/81302 [@]", "%w[POOOP OXXOX\nOPXPX OOXOX POXXP]",
          "return ok ? room[r][c] : 'X';\nif (a) return 'X';\nf('P');\n[@]",
          "row1,row2,row3,row4,row5\n@", "# room\n$// PPPPP", "-- {@},\n{@}",
          "POOOP\nOXXOX\n# PPPPP\nOPXPX\nOOXOX\nPOXXP", "if (cell == 'P' || c != 'X') {}\n// [@]",
          "check(\"a case\", new int[] {1}, new String[] {@});",
          "[String::from(\"POOOP\"), f(\"OXXOX\"), f(\"OPXPX\"), f(\"OOXOX\"), f(\"POXXP\")]",
          "[\"P O O O P\", \"O X X O X\", \"O P X P X\", \"O O X O X\", \"P O X X P\"]",
          "[\x93POOOP\x94, \x93OXXOX\x94, \x93OPXPX\x94, \x93OOXOX\x94, \x93POXXP\x94]",
          "[\xA1\xB0POOOP\xA1\xB1, \"OXXOX\", \"OPXPX\", \"OOXOX\", \"POXXP\"]"}) {
        EXPECT_EQ(reading_of(expand(pattern)), expand("[[@]]")) << pattern;
    }
}

TEST(Reader, NothingIsDroppedOrRegroupedInSilence) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"[[@], [], [@]]", "1:49: there are no cells in these brackets; a room is missing"},
        {"[[@], [\"ABCDE\", \"FGHIJ\"]]", "a room is missing"},
        {"[[@], null]", "a room is missing"},
        {"[[@], ...]", "a room is missing"},
        {"[@, \"\"]", "an empty string"},
        {"[[@]] * 5", "code is not run"},
        {"[@, @]", "room 1 has 10 rows"},
        {"[[@], \"POOOP\"]", "is a bracket missing?"},
        {"[[@}]", "does not match"},
        {"[@] /* [@]", "ends inside this comment"},
        {"$\n$$", "7:1: room 2 has 10 rows"},
        {"$POO", "room 2, row 1 has 3 cells"},
        {"$\nroom 2: P", "room 2, row 1 has 1 cell"},
        {"$\nP...P\n.##.#\n", "7:2: '.' is not a cell"},
        {"$\nABCDE\nABCDE\nABCDE\n", "look like a mistyped room"},
        {"$\nРОООР\n", "plain Latin letters"},
        {"방 1: OXX0X", "1:9: the digit 0"},
        {"P,O,,O,O,P\n", "1:4: an empty cell"},
        {"OOOOO\nOOOOO\nOOOOO\nOOOOO\n# room 2\nOOOOO\n$", "5:1: does a room end at this comment?"},
        {"1,OOOOO\n1,OOOOO\n1,OOOOO\n1,OOOOO\n2,OOOOO\n2,OOOOO\n", "room 1 has 4 rows"},
        {std::string("$\0$", 3), "6:1: a zero byte"},
        {"\xFF\xFEP", "not text in a known encoding"},
        {"Cells: P, O, X\n[@]", "has 3 cells (P, O, X)"},
        {"", "1:1: no room found"}};
    for (const auto& [pattern, cause] : cases)
        EXPECT_HAS(reading_of(expand(pattern)), cause) << pattern;
}

TEST(Reader, AnySizeRefusesWhatTheSizeNoLongerSettles) {
    for (const char* text : {"POP\nABC\nPOP", "ABC\nPOP\nPOP", "POP\n# c\nPOP", "P O P\nO X",
                             "[P O\nO P]", "[P O; O P]", "f(f(\"POP\"), f(\"PXP\"))",
                             "(POP\nPOP\n\nPXP\nPXP)", "POP OXO ABC", "P O\n0 P", "0 P X\n0 X P"}) {
        EXPECT_EQ(reading_of(text, Sizes::kAny).substr(0, 3), "in:") << text;
    }
    EXPECT_EQ(reading_of("P\nO\nP\n\nPXP", Sizes::kAny), R"([["P", "O", "P"], ["PXP"]])");
}

TEST(Reader, ADoubtfulReadingGetsANote) {
    for (const char* pattern : {"$$", R"([["P", "O"], ["O", "P"]])", "POOOP\n\nOXXOX",
                                "('O', 'X')\n[@]", "[@]\nTry this -- [@]", "Room # 1: [@]\n[@]"}) {
        EXPECT_EQ(notes_on(expand(pattern), Sizes::kAny).size(), 1U) << pattern;
    }
}

TEST(Reader, FiveBareLinesOfFiveRowsGetANote) {
    const std::string line = "POOOP OXXOX OPXPX OOXOX POXXP\n";
    const std::string four = line + line + line + line;
    for (const char* heading :
         {"", "Room 1:  Room 2:\n", "a b\n", "| 대기실 1 | 대기실 2 |\n|---|---|\n"}) {
        EXPECT_EQ(notes_on(heading + (four + line)), std::vector{Input::kLineAsRoom}) << heading;
    }
    EXPECT_EQ(notes_on(four + "\n" + line), std::vector<Input>{});
    EXPECT_EQ(notes_on("POP OOO\nOXO PXP\n", Sizes::kAny), std::vector{Input::kLineAsRoom});
}

std::string repeat_five_times(const std::string& line) { return line + line + line + line + line; }

std::string make_table(const std::string& delimiter, const std::string& label = "") {
    return repeat_five_times(label + join(official_example()[0], delimiter.c_str()) + "\n");
}

TEST(Reader, RefusesATableUnderAHeaderThatDoesNotNameRows) {
    const std::string cause = "or each column may be a room";
    // A series is a header whatever separates its fields.
    for (const char* header :
         {"Room 1,Room 2,Room 3,Room 4,Room 5\n", "ROOM_A;ROOM_B;ROOM_C;ROOM_D;ROOM_E\n\n",
          "\"Room 1\",\"Room 2\",\"Room 3\",\"Room 4\",\"Room 5\"\r\n", "R1,R2,R3,R4,R5\n",
          "Room 1  Room 2  Room 3  Room 4  Room 5\n",
          "Week 3\n| 행 | 1번 방 | 2번 방 | 3번 방 | 4번 방 | 5번 방 |\n|---|---|\n",
          "# room1 room2 room3 room4 room5\n", "room1 room2 room3 room4 room5\n1 0 1 1 1\n",
          "대기실 1 (5행),대기실 2 (5행),대기실 3 (5행),대기실 4 (5행),대기실 5 (5행)\n",
          "['Room 1', 'Room 2', 'Room 3', 'Room 4', 'Room 5']\n",
          "places[0] places[1] places[2] places[3] places[4]\n"}) {
        for (const std::string& table :
             {make_table(","), make_table(" "), repeat_five_times(expand("[@]\n"))}) {
            EXPECT_HAS(reading_of(header + table), cause) << header;
        }
    }
    for (const std::string& text :
         {"Room 1,2,3,4,5\n" + make_table(","), "Rooms 1 2 3 4 5\n" + make_table(" "),
          "Kim,Lee,Park,Choi,Jung\n" + make_table(","), "A\tB\tC\tD\tE\n" + make_table("\t"),
          ";first;second;third;fourth;\"a; b\"\n" + make_table(";", "0;"),
          "Kim    Lee    Park   Choi   Jung\n" + make_table("  "),
          "room101,room205,hall,annex,lab\n" + make_table(",", "1,"),
          "Kim,Lee,Park,Choi,Jung,memo\n" + make_table(","),
          "첫째방 둘째방 셋째방 넷째방 다섯째방\n" + make_table(" "),
          "  room_one room_two room_three room_four room_five\n" + make_table("    ", "0    "),
          "row,1,2,3,4,5\n" + make_table(",", "1,"),
          "Room 1,Room 2,Room 3,Room 4,Room 5\n" + repeat_five_times("P,O,O,O,P\n"),
          "room1 room2\n" + repeat_five_times("POOOP OXXOX\n")}) {
        EXPECT_HAS(reading_of(text), cause) << text;
    }
    EXPECT_HAS(reading_of("room1 room2\nPOP OOO\nOXO PXP\n", Sizes::kAny), cause);
}

TEST(Reader, ReadsATableUnderATitleNumbersOrAHeaderThatNamesRows) {
    for (const char* header :
         {"row1,row2,row3,row4,row5\n", "room,row1,row2,row3,row4,row5\n", "Room 1 to room 5\n",
          "line1,line2,line3,line4,line5\n", "Row_0 Row_1 Row_2 Row_3 Row_4\n", "0,1,2,3,4\n",
          "first row,second row,third row,fourth row,fifth row\n",
          "대기실 1행,대기실 2행,대기실 3행,대기실 4행,대기실 5행\n",
          "room[0],room[1],room[2],room[3],room[4]\n", "expected: 1,0,1,1,1\n",
          "Test case room place test\n", "대기실 방역 확인 방법 예제\n", "Waiting rooms,,,,\n",
          "// room 1: ok, room 2: bad, room 3: ok, room 4: ok, room 5: ok\n",
          "places[i][0] places[i][1] places[i][2] places[i][3] places[i][4]\n",
          "room1, room2, room3, room4 and room5\nrow1,row2,row3,row4,row5\n"}) {
        for (const std::string& table : {make_table(","), make_table(" ")}) {
            EXPECT_EQ(reading_of(header + table), reading_of(table)) << header;
        }
    }
    for (const char* header : {",0,1,2,3,4\n", "room,1,2,3,4,5\n"}) {
        EXPECT_EQ(reading_of(header + make_table(",", "7,")), reading_of(make_table(",")))
            << header;
    }
    const std::string grid = repeat_five_times("P,O,O,O,X\n");
    for (const char* header : {"A,B,C,D,E\n", "c1,c2,c3,c4,c5\n", "1열,2열,3열,4열,5열\n"}) {
        EXPECT_EQ(reading_of(header + grid), reading_of(grid)) << header;
    }
    EXPECT_EQ(reading_of("Test case 1\nPO OP", Sizes::kAny), R"([["PO", "OP"]])");
    EXPECT_EQ(reading_of(expand("int a, b, c, d, e;\n[@]")), expand("[[@]]"));
}

TEST(Reader, RefusesALineWithTheShapeOfARoomWhereverItStands) {
    const std::string room = "POOOP,OXXOX,OPXPX,OOXOX,POXXP\n";
    for (const char* line :
         {"0,0,0,0,0\n", "0\t0\t0\t0\t0\r\n", "12012 02021 01102 02201 12102\n",
          "12012,2021,1102,0,12102\n", "ABCDE FGHIJ KLMNA ABCDE FGHIJ\n",
          "#.#.# ..... .#... ..... .....\n", "..... #...# ..... ..... .....\n",
          "12012 02021 01102 02201 12102 # third\n", "■□□□■ □■■□■ □■■■■ □□■□■ ■□■■■\n"}) {
        for (const char* gap : {"", "\n", "\nNext room\n"}) {
            for (int index = 0; index <= 2; ++index) {
                std::vector<std::string> lines(2, room);
                lines.insert(lines.begin() + index, line);
                const std::string text = join(lines, gap);
                const auto before = std::string_view(text).substr(0, text.find(line));
                const auto number = std::ranges::count(before, '\n') + 1;
                EXPECT_HAS(reading_of(text), "in:" + std::to_string(number) + ":1: ") << text;
            }
        }
    }
    for (const std::string& text :
         {"1," + room + "2,0,0,0,0,0\n", "kim," + room + "lee,0,0,0,0,0\n",
          "room1: 0 0 0 0 0\nroom2: " + room,
          "POOOP,OXXOX,OPXPX,OOXOX,POXXP,1\n10001,02202,01212,00202,10221,1\n"s,
          "0,0,0,0,0,ok\nPOOOP,OXXOX,OPXPX,OOXOX,POXXP,ok\n"s}) {
        EXPECT_HAS(reading_of(text), "this line has the shape of a room") << text;
    }
}

TEST(Reader, SkipsAnAnswerInBracketsOrAfterALabel) {
    const std::string room = "POOOP OXXOX OPXPX OOXOX POXXP\n";
    for (const char* answer : {"[0, 0, 0, 0, 0]\n", "expected: 0 0 0 0 0\n", "result = 0,0,0,0,0\n",
                               "1 0 1 1 1\n", "----- ----- ----- ----- -----\n"}) {
        for (const std::string& line : {room, "input: " + room}) {
            const std::string text = join(std::vector<std::string>{"", line, line, ""}, answer);
            EXPECT_EQ(reading_of(text), reading_of(room + room)) << text;
        }
    }
}

TEST(Reader, ReadsMarkdownEmphasisAroundCells) {
    const std::string rest = "\nOXXOX\nOPXPX\nOOXOX\nPOXXP";
    for (const char* row : {"| **P** | O | *O* | __O__ | ***P*** |", "_P_ O O O **_P_**",
                            "**POOOP**", "**P**OOO**P**", "PO**O**OP"}) {
        EXPECT_EQ(reading_of(row + rest), expand("[[@]]")) << row;
    }
    for (const char* row : {"**P O O O P", "PO*O*OP", "POO**OP"}) {
        EXPECT_EQ(reading_of(row + rest).substr(0, 3), "in:") << row;
    }
}

TEST(Reader, NamesATerminalsColourCodes) {
    for (const char* row : {"\033[31mP\033[0mOOOP", "POOO\033[1;31mP\033[m", "[31mP[0mOOOP"}) {
        EXPECT_HAS(reading_of(row + std::string("\nOXXOX\nOPXPX\nOOXOX\nPOXXP")), "colour codes");
    }
}

TEST(Reader, CellsInAnyCommentGetANote) {
    for (const char* pattern :
         {"[@]\n#2 [@]", "[[@], /* [@] */]", "[@] // pooop", "[@]\n# ['P', 'O', 'O', 'O', 'P']"}) {
        EXPECT_EQ(notes_on(expand(pattern)), std::vector{Input::kCommentSkipped}) << pattern;
    }
    EXPECT_EQ(notes_on(expand("[@] // P, O or X; oops")), std::vector<Input>{});
}

TEST(Reader, RefusesARoomThatASpreadsheetSavedAsZeros) {
    const std::string room = "POOOP,OXXOX,OPXPX,OOXOX,POXXP\n";
    const std::string labelled = "second;0;0;0;0;0\n";
    EXPECT_HAS(reading_of(room + labelled + room), "in:2:8: the digit 0");
    // After the last room it may be an answer.
    EXPECT_EQ(notes_on(room + labelled), std::vector{Input::kZerosSkipped});
    const std::string grid = "POOOP\nOXXOX\nOPXPX\nOOXOX\nPOXXP\n\n";
    EXPECT_HAS(reading_of(grid + "0\n0\n0\n0\n0\n\n" + grid), "in:7:1: the digit 0");
    EXPECT_EQ(notes_on(grid + "0\n\n" + grid + "0\n"), std::vector<Input>{});
    EXPECT_EQ(notes_on(room + "1,0,1,1,1\n" + room), std::vector<Input>{});
}

TEST(Reader, ASentenceThatNamesTheLettersIsNoRoom) {
    for (const Sizes sizes : {Sizes::kFiveByFive, Sizes::kAny}) {
        EXPECT_HAS(reading_of(expand("원소는 P,O,X로 이루어진 문자열입니다.\n[[@]]"), sizes),
                   "1:5: \"P,O\" reads as cells");
        EXPECT_HAS(reading_of(expand("[[@]]\nIt uses P, O, X only"), sizes),
                   "\"P, O, X\" reads as cells");
    }
}

TEST(Reader, AGuessAtTheEncodingSwallowsNoCell) {
    EXPECT_EQ(reading_of("P\xA0O\xA0P\n\nOOO\nOOO\n", Sizes::kAny), R"([["POP"], ["OOO", "OOO"]])");
    const Result paused = Shell().run(
        R"((printf 'P\240O'; sleep 0.2; printf '\240P\n\nOOO\n') | distancing solve --any-size)");
    EXPECT_EQ(paused.out, "[0, 1]\n");
}

TEST(Reader, LimitsStopAnEndlessInput) {
    EXPECT_HAS(reading_of(std::string(1000, '[')), "in:1:33: brackets are nested more than 32");
    EXPECT_EQ(reading_of(std::string(32, '[') + expand("@") + std::string(32, ']')),
              expand("[[@]]"));
    EXPECT_HAS(Shell().run("yes | distancing solve").err,
               "<stdin>: the input is larger than 256 MiB");
}

TEST(Locate, NamesTheRoomAndRowOfATypoOrNothing) {
    const auto place_of = [](const std::string& text) -> std::string {
        try {
            rooms_in(text);
        } catch (const InputError& error) {
            const std::optional<RoomAndRow> place = locate(text, error.remark);
            return place ? std::to_string(place->room) + ":" + std::to_string(place->row)
                         : "unknown";
        }
        return "read";
    };
    const std::string first = R"([["POOOP", "OXXOX", "OPXPX", "OOXOX", "POXXP"], )";
    EXPECT_EQ(place_of(first + R"(["OOOOO", "OOOOO", "OO0OO", "00OOO", "OOOOO"]])"), "2:3");
    EXPECT_EQ(place_of(first + R"(["OOOOO", "", "OOOOO", "OOOOO", "OOOOO"]])"), "2:2");
    EXPECT_EQ(place_of("대기실\nPOOOP\nOXXOX\nOPXPX\nOOXＯX\nPOXXP"), "1:4");
    EXPECT_EQ(place_of(first + R"(["OOOOO", "OO0OO"]])"), "unknown");
}

}  // namespace
}  // namespace kit
