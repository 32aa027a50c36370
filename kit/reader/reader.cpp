#include "reader/reader.h"

#include <algorithm>
#include <ranges>
#include <utility>

#include "reader/header.h"
#include "reader/list.h"
#include "reader/lost_rooms.h"
#include "reader/typos.h"

namespace kit {
namespace {

constexpr std::size_t kMaxHeaderLineCount = 4;  // how far above a table its header may stand

// |---|---|, +---+ or ├──┼──┤: part of a table, so it does not end a room.
bool is_table_rule(std::string_view line) {
    return line.contains("┼") || (line.find_first_not_of("-=+|: \t") == kNotFound &&
                                  (line.contains('-') || line.contains('=')) &&
                                  (line.contains('|') || line.contains('+')));
}

// A line's columns are its rows, or the letters of its one row if they stand apart.
std::size_t columns_of(const Draft& line) {
    const bool has_letters_apart = line.height == 1 && line.end - line.begin > line.width;
    return has_letters_apart ? line.width : line.height;
}

// What is known of a line outside brackets besides its cells.
struct Line {
    std::size_t begin = 0;
    std::string label;
    Token first_word;
    std::size_t words = 0;
    std::size_t characters = 0;
    std::size_t zeros = 0;  // words that are just 0
    std::size_t first_zero = 0;
    bool has_ones = false;  // as answers have
    bool plain = true;      // words alone: no key, no bracket
    bool numbering = true;
    bool has_key = false;
    bool is_bracketed_room = false;
    std::optional<std::size_t> comment;

    // How many cells it would have if it were a mistyped row, or 0 if it cannot be one.
    [[nodiscard]] std::size_t shape() const {
        return plain && (words == 1 || words == characters) ? characters : 0;
    }
};

struct Span {
    std::size_t begin;
    std::size_t end;
};

class Parser {
public:
    Parser(const Text& text, Sizes sizes, const RoomSink& sink)
        : text_(text), sizes_(sizes), assembler_(text, sizes, sink), lost_rooms_(text) {
        lists_.emplace_back(text, sizes, Token{});
    }

    Reading parse(Lexer::Part part) {
        Lexer lexer(text_, part);
        Token previous;
        Token token = lexer.next();
        while (token.kind != Token::kEnd) {
            const Token next = lexer.next();
            Token meant = token;
            if (token.kind == Token::kCellWord && is_name(previous, token, next))
                meant.kind = Token::kWord;
            take(meant, previous);
            previous = std::exchange(token, next);
        }
        if (lists_.size() > 1) refuse_cut_off(token.begin);
        end_line(token);
        assembler_.end_block();
        return assembler_.reading();
    }

private:
    [[nodiscard]] std::string_view letters(const Token& token) const {
        return text_.view(token.begin, token.end);
    }

    // Short words of P, O and X also occur in code and prose: p = ..., print(x), cell == 'P'.
    [[nodiscard]] bool is_name(const Token& previous, const Token& word, const Token& next) const {
        if (word.size() > 3) return false;
        if (word.key) return previous.kind != Token::kCellWord;
        if (word.quoted) {
            const bool compared = text_.view(previous.end, word.begin).contains('=');
            const bool in_code =
                !word.after_comma && (previous.kind == Token::kClose ||
                                      (previous.bracket == '(' && next.kind == Token::kClose) ||
                                      (previous.kind == Token::kWord && !previous.key &&
                                       !previous.quoted && !is_number(letters(previous))));
            return word.size() == 1 && next.kind != Token::kCellWord && (compared || in_code);
        }
        const bool lower = letters(word).find_first_of("POX") == kNotFound;
        if ((word.size() > 1 && !lower) || previous.kind == Token::kCellWord ||
            next.kind == Token::kCellWord || next.kind == Token::kEnd) {
            return false;
        }
        const auto is_code = [&](const Token& other) {
            if (other.kind == Token::kWord) {
                // A number or a bullet is a row's label, except beside the x of "x 0 1 2 3 4".
                if (lower && word.size() == 1) return other.size() > 0;
                return letters(other).find_first_not_of("0123456789.-#*>") != kNotFound;
            }
            return other.bracket == '(' ||
                   (lower && (other.bracket == '[' || other.bracket == '{'));
        };
        return is_code(previous) || is_code(next);
    }

    void take(const Token& token, const Token& previous) {
        List& list = lists_.back();
        const bool on_line = lists_.size() == 1;
        if (token.after_comma) list.add_comma();
        if (token.kind == Token::kComment &&
            holds_cells(letters(token), sizes_ == Sizes::kAny ? 2 : kSide)) {
            assembler_.note(token.begin, Input::kCommentSkipped);
        }
        if (token.kind == Token::kCellWord) {
            list.add_cells(token);
        } else if (token.kind == Token::kWord) {
            const bool times = letters(token).starts_with("*") && letters(token) != "**";
            if (times && previous.kind == Token::kClose && list.has_rooms()) {
                text_.refuse(token.begin, Input::kCodeIsNotRun);
            }
            list.add_word(token);
            if (on_line && !list.has_cells()) add_to_line(token);
            if (on_line && list.has_cells()) lost_rooms_.add_word_after_cells();
        } else if (token.kind == Token::kOpen) {
            if (token.bracket != '"' && lists_.size() > kMaxDepth) {
                text_.refuse(token.begin, {Input::kTooDeep, {kMaxDepth}});
            }
            line_.plain = false;
            lists_.emplace_back(text_, sizes_, token);
        } else if (token.kind == Token::kClose) {
            close(token, previous);
        } else if (!on_line) {
            if (token.kind == Token::kNewline) list.add_newline();
        } else if (token.kind == Token::kComment) {
            line_.comment = token.begin;
            if (!list.has_cells()) lost_rooms_.add_comment_before_cells(token);
        } else {
            end_line(token);
        }
    }

    void add_to_line(const Token& word) {
        const std::string_view text = letters(word);
        lost_rooms_.add_word_before_cells(word);
        if (line_.words++ == 0) line_.first_word = word;
        if (text == "0" && line_.zeros++ == 0) line_.first_zero = word.begin;
        if (text == "1") line_.has_ones = true;
        line_.characters += count_characters(text);
        line_.plain = line_.plain && !word.key && text.find_first_not_of("-_*~+") != kNotFound;
        line_.has_key = line_.has_key || word.key;
        line_.numbering = line_.numbering && is_number(text);
        if (line_.label.size() < 100) line_.label += text.substr(0, 100);
    }

    void close(const Token& token, const Token& previous) {
        if (lists_.size() == 1 && token.bracket == '(' && previous.kind == Token::kWord &&
            !lists_[0].has_cells() && !lists_[0].has_rooms()) {
            return;  // the 1) of a numbered list
        }
        if (lists_.back().open().bracket != token.bracket) {
            if (lists_.size() == 1) text_.refuse(token.begin, Input::kClosesNothing);
            text_.refuse(token.begin,
                         {Input::kWrongBracket, {text_.place(lists_.back().open().begin)}});
        }
        lists_.back().finish();
        const bool starts_line = lists_.size() == 2 && line_.words == 0;
        if (starts_line) check_header(lists_.back().rows(), token.begin);
        if (starts_line && lists_.back().rows().height > 1) line_.is_bracketed_room = true;
        lists_[lists_.size() - 2].add_list(lists_.back(), token, assembler_);
        lists_.pop_back();
    }

    void end_line(const Token& token) {
        List& list = lists_[0];
        list.finish();
        check_header(list.rows(), token.begin);
        if (list.rows().height > 1 || line_.is_bracketed_room) {
            lost_rooms_.end_room_line();
        } else if (list.has_cells() || list.has_rooms()) {
            lost_rooms_.end_other_line();
        } else {
            lost_rooms_.end_line_without_cells();
        }
        if (list.rows().height > 1) {
            // Enough such lines could as well be rooms that stand side by side.
            if (room_lines_++ == 0) first_room_line_ = list.rows().begin;
            if (room_lines_ == (sizes_ == Sizes::kAny ? 2 : kSide)) {
                assembler_.note(first_room_line_, Input::kLineAsRoom);
            }
            assembler_.add_room(list.rows());
        } else if (list.rows().height == 1) {
            if (sizes_ == Sizes::kAny) refuse_if_row(title_, list.rows().width);
            list.rows().in_prose = list.ends_in_words();
            assembler_.add_line(std::move(list.rows()), line_.label);
        } else if (is_table_rule(text_.view(line_.begin, token.begin))) {
            line_ = title_;  // a table's heading is still the title of what follows
        } else {
            remember_possible_header(token.begin);
            take_title();
        }
        if (list.has_cells() || list.has_rooms()) {
            line_ = {};
            possible_headers_.clear();
        }
        title_ = std::exchange(line_, {});
        line_.begin = token.end;
        list = List(text_, sizes_, Token{});
    }

    // The reader takes a line for one room or one row, so it would misread rooms that stand in
    // columns. The nearest header that says what a column is decides.
    void check_header(const Draft& line, std::size_t line_end) const {
        if (line.height == 0 || possible_headers_.empty()) return;
        const TableLine table{.label = text_.view(line_.begin, line.begin),
                              .cells = text_.view(line.begin, line.end),
                              .rest = text_.view(line.end, line_end),
                              .column_count = columns_of(line),
                              .has_cell_columns = line.height == 1,
                              .is_bare = lists_.size() == 1};
        for (const auto [begin, end] : std::views::reverse(possible_headers_)) {
            const HeaderKind kind = classify_header(text_.view(begin, end), table);
            if (kind == HeaderKind::kNamesParts) return;
            if (kind != HeaderKind::kOther) continue;
            text_.refuse(begin,
                         table.has_cell_columns ? Input::kRowsOrColumns : Input::kLinesOrColumns);
        }
    }

    void remember_possible_header(std::size_t line_end) {
        const std::string_view line = text_.view(line_.begin, line_end);
        if (line.find_first_not_of(",;| \t") == kNotFound) return;
        // A header can be a comment, but not one that says something of each room: `# room1 = 0`.
        if (line_.comment && line.find_first_of(":=") != kNotFound) return;
        if (possible_headers_.size() == kMaxHeaderLineCount)
            possible_headers_.erase(possible_headers_.begin());
        possible_headers_.push_back({line_.begin, line_end});
    }

    // A line with no cells ends a room, unless it is a comment or could be a mistyped row.
    void take_title() {
        if (line_.comment && line_.words == 0) {
            assembler_.add_comment_line(*line_.comment);
            return;
        }
        if (assembler_.mid_room()) refuse_if_row(line_, assembler_.block_width());
        assembler_.end_block();
        // A spreadsheet saves a row that was typed as 00000 as the number 0. The five rows of a
        // room may stand in one line, or one below another.
        if (line_.zeros > 0 && title_.zeros > 0 && !line_.has_ones && !title_.has_ones) {
            line_.zeros += title_.zeros;
            line_.first_zero = title_.first_zero;
        }
        if (line_.zeros >= kSide) {
            assembler_.note(line_.first_zero, Input::kZerosSkipped);
            const bool is_answer = line_.has_key && line_.words > kSide;  // expected: 0 0 0 0 0
            if (!is_answer) assembler_.add_zeros(line_.first_zero);
        }
        room_lines_ = 0;
        const std::size_t shape = line_.shape();
        const bool row_sized = sizes_ == Sizes::kAny ? shape >= 3 : shape == kSide;
        if (!row_sized || shape != title_.shape()) {
            alike_titles_ = 1;
            first_alike_ = line_.first_word;
        } else if (++alike_titles_ == 3) {
            refuse_as_cells(text_, first_alike_, Input::kShapedLikeRoom);
        }
    }

    void refuse_if_row(const Line& line, std::size_t width) const {
        if (line.shape() != width ||
            (line.numbering && line.label.find_first_not_of('0') != kNotFound)) {
            return;
        }
        refuse_as_cells(text_, line.first_word, Input::kSetTitleOff);
    }

    [[noreturn]] void refuse_cut_off(std::size_t end) const {
        const std::size_t done = assembler_.reading().rooms;
        const bool inside = !lists_.back().has_rooms() &&
                            (done > 0 || std::ranges::any_of(lists_, [](const List& list) {
                                 return list.has_cells();
                             }));
        const std::string bracket = text_.place(lists_.back().open().begin);
        if (inside) text_.refuse(end, {Input::kEndsInRoom, {bracket, done + 1}});
        text_.refuse(end, {Input::kEndsEarly, {bracket}});
    }

    const Text& text_;
    Sizes sizes_;
    Assembler assembler_;
    LostRoomFinder lost_rooms_;
    std::vector<List> lists_;  // the line, then each open bracket
    Line line_;
    Line title_;                          // the line before, if it had no cells
    std::vector<Span> possible_headers_;  // the last few lines since one with cells
    Token first_alike_;
    int alike_titles_ = 0;
    int room_lines_ = 0;  // bare lines in a run, each a room
    std::size_t first_room_line_ = 0;
};

// Such as ESC[31m. A browser may drop the ESC of a paste, and then the reset code still shows.
std::size_t find_colour_code(const Text& text) {
    const std::string_view all = text.view(0, kNotFound);
    return std::min(all.find("\x1B["), all.find("[0m"));
}

}  // namespace

Reading read_rooms(const Text& text, Sizes sizes, const RoomSink& sink) try {
    for (const Lexer::Part part : {Lexer::Part::kCode, Lexer::Part::kComments}) {
        Reading reading = Parser(text, sizes, sink).parse(part);
        if (reading.rooms > 0) return reading;
    }
    text.refuse(0, {Input::kNoRoom, {to_text(official_example()[0])}});
} catch (const InputError&) {
    // A colour code opens a bracket that nothing closes, so any other message would mislead.
    const std::size_t offset = find_colour_code(text);
    if (offset != kNotFound) text.refuse(offset, Input::kColourCodes);
    throw;
}

}  // namespace kit
