#include "reader/header.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <optional>
#include <ranges>
#include <span>
#include <string>
#include <vector>

#include "reader/text.h"

namespace kit {
namespace {

using Fields = std::vector<std::string>;

constexpr std::size_t kMaxHeaderSize = 2000;  // bytes; a longer line is no header
constexpr std::size_t kMaxWordsPerField = 6;

bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }

// In lower case, without spaces and punctuation: `"Room #1"` gives `room` and `1`.
Fields split_into_words(std::string_view text) {
    Fields words;
    char previous = '\0';
    for (char byte : text) {
        if (byte >= 'A' && byte <= 'Z') byte += 'a' - 'A';
        const bool is_letter = is_ascii_letter(byte) || (byte & 0x80) != 0;
        if (!is_letter && !is_digit(byte)) {
            previous = '\0';
            continue;
        }
        if (previous == '\0' || is_digit(previous) != is_digit(byte)) words.emplace_back();
        words.back() += byte;
        previous = byte;
    }
    return words;
}

std::string concatenate(std::span<const std::string> words) {
    std::string text;
    for (const std::string& word : words) text += word;
    return text;
}

bool contains_any(std::string_view text, std::initializer_list<std::string_view> parts) {
    return std::ranges::any_of(parts, [&](std::string_view part) { return text.contains(part); });
}

bool is_integer(const std::string& text) { return std::ranges::all_of(text, is_digit); }

// Each field is reduced to its words. A delimiter inside double quotes does not count.
Fields split_at(std::string_view line, char delimiter) {
    Fields fields(1);
    bool is_quoted = false;
    for (const char byte : line) {
        if (byte == '"') is_quoted = !is_quoted;
        if (byte == delimiter && !is_quoted) {
            fields.emplace_back();
        } else {
            fields.back() += byte;
        }
    }
    for (std::string& field : fields) field = concatenate(split_into_words(field));
    return fields;
}

struct Header {
    std::string label;  // what stands before the fields
    Fields fields;      // one for each column
};

// As `room101 room205` or `첫째방 둘째방` do, and the words of a title do not.
bool have_common_stem(const Fields& fields) {
    constexpr std::size_t kStemSize = 3;  // bytes: three letters, or one Hangul syllable
    const std::string& first = fields[0];
    if (first.size() < kStemSize) return false;
    const auto has_same_start = [&](const std::string& field) {
        return field.starts_with(first.substr(0, kStemSize));
    };
    const auto has_same_end = [&](const std::string& field) {
        return field.ends_with(first.substr(first.size() - kStemSize));
    };
    return std::ranges::all_of(fields, has_same_start) || std::ranges::all_of(fields, has_same_end);
}

// One space separates the words of a title too, so such fields must also have a common stem.
std::optional<Header> match_by_spaces(std::string_view line, std::size_t column_count) {
    for (const std::string_view separator : {"  ", " "}) {
        Fields fields;
        for (const auto part : std::views::split(line, separator)) {
            const std::string field = concatenate(split_into_words(std::string_view(part)));
            if (!field.empty()) fields.push_back(field);
        }
        if (fields.size() != column_count) continue;
        if (separator.size() > 1 || have_common_stem(fields)) return Header{"", fields};
    }
    return std::nullopt;
}

// For a line that the table's own delimiter splits as it splits the table's lines.
std::optional<Header> match_by_delimiter(std::string_view line, const TableLine& table) {
    if (!table.is_bare) return std::nullopt;
    const std::size_t index = table.cells.find_first_of(",;\t|");
    if (index == std::string_view::npos) return match_by_spaces(line, table.column_count);
    const char delimiter = table.cells[index];
    const Fields fields = split_at(line, delimiter);
    // The header may have no field for the table's labels, or one for a column that is left empty.
    const std::size_t first =
        fields.size() == table.column_count ? 0 : std::ranges::count(table.label, delimiter);
    const std::size_t end = first + table.column_count;
    const std::size_t max_field_count = end + std::ranges::count(table.rest, delimiter) + 1;
    if (fields.size() < end) return std::nullopt;
    const auto extra = std::span(fields).subspan(std::min(max_field_count, fields.size()));
    const auto columns = std::span(fields).subspan(first, table.column_count);
    if (!concatenate(extra).empty() || std::ranges::contains(columns, "")) return std::nullopt;
    return Header{concatenate(std::span(fields).first(first)), {columns.begin(), columns.end()}};
}

// 2 after 1, or b after a.
bool is_successor(const std::string& word, const std::string& previous) {
    if (word.size() == 1 && previous.size() == 1) return word[0] == previous[0] + 1;
    return is_integer(word) && is_integer(previous) && word.size() < 9 && previous.size() < 9 &&
           std::atoi(word.c_str()) == std::atoi(previous.c_str()) + 1;
}

// Whether each group of `stride` words is the previous one with a counter advanced.
bool is_series(std::span<const std::string> words, std::size_t stride) {
    if (std::ranges::equal(words.first(stride), words.subspan(stride, stride))) return false;
    for (std::size_t i = stride; i < words.size(); ++i) {
        const bool is_counter = words[i % stride] != words[i % stride + stride];
        const std::string& previous = words[i - stride];
        if (is_counter ? !is_successor(words[i], previous) : words[i] != previous) return false;
    }
    return true;
}

// A series such as `Room 1 Room 2 Room 3` has one field for each column, whatever separates them.
// One word may stand on each side of it.
std::optional<Header> match_by_series(std::string_view line, const TableLine& table) {
    const Fields words = split_into_words(line);
    // Above a literal, a series of single words is code, such as `ids = [1, 2, 3, 4, 5]`.
    for (std::size_t stride = table.is_bare ? 1 : 2; stride <= kMaxWordsPerField; ++stride) {
        const std::size_t size = stride * table.column_count;
        for (const std::size_t first : {0, 1}) {
            if (words.size() < first + size || words.size() > first + size + 1) continue;
            const auto series = std::span(words).subspan(first, size);
            if (!is_series(series, stride)) continue;
            Header header{concatenate(std::span(words).first(first)), {}};
            for (std::size_t i = 0; i < size; i += stride) {
                header.fields.push_back(concatenate(series.subspan(i, stride)));
            }
            return header;
        }
    }
    return std::nullopt;
}

// Such as `3`, `B`, `x2` or `col1`. An `R` may stand for a room.
bool names_cell(std::string field) {
    std::erase_if(field, is_digit);
    return (field.size() <= 1 && field != "r") ||
           contains_any(field, {"col", "cell", "seat", "field", "unnamed", "열", "칸"});
}

}  // namespace

bool names_rows(std::string_view line, std::size_t column_count) {
    // Whether rows count from 0 or from 1, there is a row with this number.
    const std::string number = column_count > 2 ? "2" : "1";
    line = line.substr(0, kMaxHeaderSize);
    const Fields words = split_into_words(line);
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (words[i] != number && words[i] != "0" + number) continue;
        const std::string before = i > 0 ? words[i - 1] : "";
        const std::string after = concatenate(std::span(words).subspan(i + 1));
        const auto precedes = [&](const char* unit) { return after.starts_with(unit); };
        if (std::ranges::contains(std::array{"row", "rows", "line", "행", "줄"}, before) ||
            std::ranges::any_of(std::array{"행", "줄", "번행", "번줄", "번째행", "번째줄"},
                                precedes)) {
            return true;
        }
    }
    const std::string index = "[" + number + "]";
    return contains_any(line, {"]" + index, "room" + index, "place" + index}) ||
           contains_any(concatenate(words),
                        {"secondrow", "2ndrow", "둘째행", "둘째줄", "두번째행", "두번째줄"});
}

HeaderKind classify_header(std::string_view line, const TableLine& table) {
    if (table.column_count < 2 || line.size() > kMaxHeaderSize) return HeaderKind::kNone;
    // Most titles have too few separators, and are not split at all.
    const auto is_separator = [](char byte) {
        return (byte & 0x80) == 0 && !is_digit(byte) && !is_ascii_letter(byte);
    };
    const std::size_t separator_count = std::ranges::count_if(line, is_separator);
    if (separator_count + 1 < table.column_count) return HeaderKind::kNone;
    std::optional<Header> header = match_by_delimiter(line, table);
    if (!header) header = match_by_series(line, table);
    if (!header) return HeaderKind::kNone;
    const Fields& fields = header->fields;

    const auto is_answer = [](const std::string& field) { return field == "0" || field == "1"; };
    if (fields.size() > 2 && std::all_of(fields.begin() + 1, fields.end(), is_answer)) {
        return HeaderKind::kNone;
    }
    if (names_rows(line, table.column_count)) return HeaderKind::kNamesParts;
    if (table.has_cell_columns) {
        return std::ranges::all_of(fields, names_cell) ? HeaderKind::kNamesParts
                                                       : HeaderKind::kOther;
    }
    // A label belongs to the table's labels if there are any, as in `No.,1,2`. Otherwise it says
    // what the numbers count, as in `Room 1 2`.
    const bool has_labels = !split_into_words(table.label).empty();
    const bool are_lines_rows = contains_any(header->label, {"row", "line", "행", "줄"});
    const bool are_bare = header->label.empty() || (has_labels && !are_lines_rows);
    return are_bare && std::ranges::all_of(fields, is_integer) ? HeaderKind::kNumbers
                                                               : HeaderKind::kOther;
}

}  // namespace kit
