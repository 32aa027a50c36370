// Edits to a bound or a limit that is off by one.
#include "edits/kinds/kinds.h"

namespace kit::edits {
namespace {

constexpr int kCellsInARow = 5;

// The value of a lone digit, or -1.
int digit_at(const EditableCode& code, std::size_t token) {
    const bool is_digit = code[token].kind == TokenKind::kNumber && code[token].text.size() == 1;
    return is_digit && !code[token + 1].is("+ - * / %") ? code[token].text[0] - '0' : -1;
}

// Whether the statement, or one inside it, has something like `i + 1` in an index or an argument.
bool has_offset(const EditableCode& code, const Statement& statement, std::size_t variable) {
    for (std::size_t i = statement.begin; i < statement.end; ++i) {
        const bool is_offset = code[i - 1].is("[ ( ,") && code[i + 1].is("+ -") &&
                               code[i + 2].is("1 2") && code[i + 3].is("] ) ,");
        if (is_offset && code[i].text == code[variable].text) return true;
    }
    return false;
}

class BoundFinder {
public:
    explicit BoundFinder(const EditableCode& code) : code_(code) {}

    AlikeChanges find() {
        for (const std::size_t i : code_.editable_tokens()) {
            if (code_[i].is("< <= > >=")) change_comparison(i);
            if (code_[i].is(kEqualityTests)) change_limit(i);
            // In Python, a bracket on the next line may belong to another statement.
            const bool is_called = code_[i + 1].is("(") && !code_[i + 1].starts_line;
            if (code_[i].is("range") && is_called) change_range(i + 1);
            if (code_[i].is("for") && code_[i + 1].is("(")) {
                const std::size_t equals = code_.find(i, code_.skip(i + 1), "=");
                if (equals != kNowhere && code_[equals + 2].is(";")) change_start(equals + 1);
            }
        }
        return alike_;
    }

private:
    void add(std::size_t token, const std::string& text, std::string_view beside = "") {
        const std::string way = std::string(code_[token].text).append(beside) + " to " + text;
        alike_[way].push_back(change_token(code_, token, text));
    }

    void toggle(std::size_t sign, std::size_t number) {
        const std::string_view old_sign = code_[sign].text;
        add(sign, old_sign.size() == 1 ? std::string(old_sign) + "=" : std::string(1, old_sign[0]),
            code_[number].text);
    }

    // A comparison cuts the numbers in two: `x < 5` and `x > 4` both cut just below 5. Cuts at 0
    // and at 5 are the room's own bounds, and move only where an offset is added to x.
    void change_comparison(std::size_t sign) {
        const bool cuts_above_number = code_[sign].is("<= >");
        const int number = digit_at(code_, sign + 1);
        if (number < 0) {
            if (code_[sign].is("<")) widen_loop({sign + 1, code_.operand_around(sign).end});
            if (code_[sign - 1].is("0") ? code_[sign].is("< >=") : cuts_above_number) {
                toggle(sign, sign - 1);  // as in `0 < x` and `x <= size`
            }
            return;
        }
        const Statement& statement = code_.statement_at(sign);
        if (number == 0 && code_[statement.begin].is("while"))
            return;  // it asks for an empty queue
        const int cut = cuts_above_number ? number + 1 : number;
        const bool is_offset = has_offset(code_, statement, sign - 1);
        const bool is_loop = statement.kind == StatementKind::kLoop;
        const bool is_sound = cut == kCellsInARow && !(is_loop && cuts_above_number);
        // A loop over three of the four directions can pass, since each pair is seen from both
        // ends.
        const bool avoids_three = is_loop && !is_offset;
        const bool may_lower = cut > 0 && (!is_sound || is_offset) && !(avoids_three && cut == 4);
        const bool may_raise =
            cut < kCellsInARow && (cut > 0 || is_offset) && !(avoids_three && cut == 2);
        if (cuts_above_number) {
            if (may_lower) toggle(sign, sign + 1);
            if (may_raise) add(sign + 1, std::to_string(number + 1), code_[sign].text);
        } else {
            if (may_lower) add(sign + 1, std::to_string(number - 1), code_[sign].text);
            if (may_raise && number > 2)
                add(sign + 1, std::to_string(number + 1), code_[sign].text);
            if (may_raise && number <= 2) toggle(sign, sign + 1);
        }
    }

    // Such as `steps == 3`, or `distance == 2` for `distance <= 2`.
    void change_limit(std::size_t sign) {
        const int number = digit_at(code_, sign + 1);
        if (number == 1 || number == 3) add(sign + 1, "2");
        if (number != 2) return;
        add(sign + 1, "1");
        add(sign + 1, "3");
        const bool is_equal = code_[sign].is("== ===");
        add(sign, is_equal ? "<=" : ">");
        add(sign, is_equal ? ">=" : "<");
    }

    void change_range(std::size_t open) {
        const std::size_t last = code_.skip(open) - 2;
        if (code_[open + 2].is(",")) change_start(open + 1);
        const int end = code_[last - 1].is("( ,") ? digit_at(code_, last) : -1;
        const std::size_t comma = code_.find_outside_brackets(open + 1, last, ",");
        if (end < 0) widen_loop({comma == kNowhere ? open + 1 : comma + 1, last + 1});
        if (end <= 0) return;
        // The variable of `for i in range(` is three tokens back.
        const bool is_offset = has_offset(code_, code_.statement_at(open), open - 3);
        if (end < kCellsInARow && (end != 2 || is_offset)) add(last, std::to_string(end + 1));
        if (end > kCellsInARow || end == 3 || is_offset) add(last, std::to_string(end - 1));
    }

    // A loop that starts at 1, or a loop over pairs that starts with a person and themselves.
    void change_start(std::size_t start) {
        if (code_[start].is("1")) add(start, "0");
        if (code_.is_variable(start)) add(start, std::string(code_[start].text) + " + 1");
    }

    // A loop stops short of its bound, which is right for a size and wrong for a last index, such
    // as `people.size() - 1` or `max(r1, r2)`.
    void widen_loop(Span bound) {
        if (bound.end <= bound.begin) return;
        if (code_.statement_at(bound.begin).kind != StatementKind::kLoop) return;
        const std::string_view tail = code_[bound.end - 1].is("1") ? code_[bound.end - 2].text : "";
        const bool is_size =
            tail == "+" || code_.find(bound.begin, bound.end, "size length len") != kNowhere;
        if (tail == "-") {
            const std::string rest(code_.text(bound.begin, bound.end - 2));
            alike_["no - 1"].push_back(change_tokens(code_, bound, rest));
        } else if (!is_size && code_[bound.begin - 1].is("<")) {
            add(bound.begin - 1, "<=");
        } else if (!is_size) {
            alike_["+ 1"].push_back(
                change_tokens(code_, bound, std::string(code_.text(bound)) + " + 1"));
        }
    }

    const EditableCode& code_;
    AlikeChanges alike_;
};

}  // namespace

void propose_bound_changes(const EditableCode& code, Proposals& proposals) {
    proposals.add_alike(EditKind::kOffByOne, BoundFinder(code).find());
}

}  // namespace kit::edits
