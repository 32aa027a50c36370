#include "reader/typos.h"

#include <algorithm>

#include "support/room.h"

namespace kit {
namespace {

// Full-width, Cyrillic and Greek lookalikes of P, O and X, their keys on a Korean keyboard, and
// marks.
constexpr std::string_view kLookalikes = "ＰＯＸｐｏｘРОХрохΡΟΧοㅔㅐㅌ○×";

bool holds_row(std::string_view text) {
    int streak = 0;
    return std::ranges::any_of(text, [&](char byte) {
        streak = byte == 'P' || byte == 'O' || byte == 'X' ? streak + 1 : 0;
        return streak == kSide;
    });
}

}  // namespace

bool holds_cells(std::string_view text, std::size_t count) {
    std::size_t cells = 0;
    for (std::size_t begin = 0, end = 0; begin < text.size() && cells < count; begin = end + 1) {
        for (end = begin; end < text.size() && is_ascii_letter(text[end]);) ++end;
        const std::string_view word = text.substr(begin, end - begin);
        cells = word.find_first_not_of("POXpox") == kNotFound ? cells + word.size() : 0;
    }
    return cells >= count || holds_row(text);
}

bool looks_like_row(std::string_view word) {
    if (holds_row(word)) return true;
    std::size_t length = 0;
    std::size_t capitals = 0;
    std::size_t similar = 0;
    std::size_t zeros = 0;
    std::size_t punctuation = 0;

    for (std::size_t i = 0; i < word.size(); i += character_size(word[i]), ++length) {
        const std::string_view character = word.substr(i, character_size(word[i]));
        const auto in = [&](std::string_view set) { return set.contains(character); };
        capitals += in("POX") ? 1 : 0;
        similar += in("pox") || in(kLookalikes) ? 1 : 0;
        zeros += in("0") ? 1 : 0;
        punctuation += in(".-_#*?+") ? 1 : 0;
    }
    const std::size_t cell_like = capitals + similar + zeros;
    if (capitals + similar == 0) return word == "00000";
    if (length < kSide) return length >= 3 && cell_like == length && zeros + capitals > 1;
    return cell_like + 1 >= length || 2 * capitals > length || capitals + punctuation == length;
}

bool is_number(std::string_view word) {
    return word.find_first_not_of("0123456789.-#") == kNotFound &&
           word.find_first_of("0123456789") != kNotFound;
}

void refuse_as_cells(const Text& text, const Token& word, std::optional<Input> hint) {
    const std::string_view letters = text.view(word.begin, word.end);
    if (letters.empty()) text.refuse(word.begin, Input::kEmptyString);
    const std::size_t bad = letters.find_first_not_of("POXpox");
    const std::string_view quoted = text.excerpt(word.begin, word.end);
    if (bad == kNotFound) text.refuse(word.begin, {Input::kNameOrCells, {quoted}}, hint);
    const std::string_view character = first_characters(letters.substr(bad), 1);
    if (character == "0") text.refuse(word.begin + bad, Input::kZeroForO, hint);
    const Input what = !kLookalikes.contains(character) ? Input::kNotACell : Input::kLookalike;
    text.refuse(word.begin + bad, {what, {character, quoted}}, hint);
}

}  // namespace kit
