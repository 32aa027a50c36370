#include "edits/diff.h"

#include <algorithm>

namespace kit {
namespace {

using Lines = std::vector<std::string>;

Lines lines_of(std::string_view text) {
    Lines lines;
    while (!text.empty()) {
        const std::size_t line_break = std::min(text.find_first_of("\r\n"), text.size() - 1);
        const std::size_t size = line_break + (text.substr(line_break, 2) == "\r\n" ? 2 : 1);
        lines.emplace_back(text.substr(0, size));
        text.remove_prefix(size);
    }
    return lines;
}

// Lines `first` up to `end`, counted from 0, give way to `added`.
struct LineChange {
    std::size_t first;
    std::size_t end;
    Lines added;
};

void drop_unchanged_lines(LineChange& change, const Lines& lines) {
    while (change.first < change.end && !change.added.empty() &&
           change.added.front() == lines[change.first]) {
        change.added.erase(change.added.begin());
        ++change.first;
    }
    while (change.first < change.end && !change.added.empty() &&
           change.added.back() == lines[change.end - 1]) {
        change.added.pop_back();
        --change.end;
    }
}

// Replacements that share a line make one change.
std::vector<LineChange> changes_of(std::string_view source, const Lines& lines, const Edit& edit) {
    std::vector<std::size_t> starts{0};
    for (const std::string& line : lines) starts.push_back(starts.back() + line.size());
    const auto line_at = [&](std::size_t offset) -> std::size_t {
        return std::upper_bound(starts.begin(), starts.end() - 1, offset) - starts.begin() - 1;
    };
    std::vector<LineChange> changes;
    const Replacements replacements = edit.replacements();
    auto next = replacements.begin();
    while (next != replacements.end()) {
        LineChange change{line_at(next->begin), line_at(next->begin) + 1, {}};
        const std::size_t start = starts[change.first];
        std::vector<Replacement> inside;
        for (; next != replacements.end() && line_at(next->begin) < change.end; ++next) {
            inside.push_back({next->begin - start, next->end - start, next->text});
            change.end = line_at(next->end) + 1;
        }
        change.added =
            lines_of(with_replacements(source.substr(start, starts[change.end] - start), inside));
        drop_unchanged_lines(change, lines);
        changes.push_back(change);
    }
    return changes;
}

// Every line of the old text and the new.
std::vector<DiffLine> whole_diff(std::string_view source, const Edit& edit) {
    const Lines lines = lines_of(source);
    std::vector<DiffLine> diff;
    std::size_t old_lines = 0;
    int new_lines = 0;
    const auto add = [&](char sign, const std::string& text) {
        diff.push_back({sign, static_cast<int>(old_lines) + 1, new_lines + 1, text});
        if (sign != '+') ++old_lines;
        if (sign != '-') ++new_lines;
    };
    for (const LineChange& change : changes_of(source, lines, edit)) {
        while (old_lines < change.first) add(' ', lines[old_lines]);
        while (old_lines < change.end) add('-', lines[old_lines]);
        for (const std::string& line : change.added) add('+', line);
    }
    while (old_lines < lines.size()) add(' ', lines[old_lines]);
    return diff;
}

// Such as 12,7: the first line, and how many there are apart from those with `other_sign`.
std::string range_text(const Hunk& hunk, int first, char other_sign) {
    const auto count =
        std::ranges::count_if(hunk, [&](const DiffLine& line) { return line.sign != other_sign; });
    return std::to_string(count == 0 ? first - 1 : first) + "," + std::to_string(count);
}

}  // namespace

std::vector<Hunk> hunks_of(std::string_view source, const Edit& edit, int context_lines) {
    const std::vector<DiffLine> diff = whole_diff(source, edit);
    const auto is_change = [](const DiffLine& line) { return line.sign != ' '; };
    std::vector<Hunk> hunks;
    bool is_in_hunk = false;
    for (auto line = diff.begin(); line != diff.end(); ++line) {
        const auto from = line - std::min<std::ptrdiff_t>(context_lines, line - diff.begin());
        const auto to = line + std::min<std::ptrdiff_t>(context_lines + 1, diff.end() - line);
        const bool is_shown = std::any_of(from, to, is_change);
        if (is_shown && !is_in_hunk) hunks.emplace_back();
        if (is_shown) hunks.back().push_back(*line);
        is_in_hunk = is_shown;
    }
    return hunks;
}

std::vector<int> touched_lines(std::string_view source, const Edit& edit) {
    std::vector<int> numbers;
    char last_sign = ' ';
    for (const DiffLine& line : whole_diff(source, edit)) {
        const bool starts_insertion = line.sign == '+' && last_sign == ' ';
        if (line.sign == '-' || starts_insertion) numbers.push_back(line.old_number);
        last_sign = line.sign;
    }
    numbers.erase(std::ranges::unique(numbers).begin(), numbers.end());
    return numbers;
}

std::string unified_diff(std::string_view source, const Edit& edit, const std::string& file_name) {
    // `patch` ends a name at its first space, unless a tab shows where it ends.
    const std::string name = file_name + (!file_name.contains(' ') ? "" : "\t");
    std::string text = "--- " + name + "\n+++ " + name + "\n";
    for (const Hunk& hunk : hunks_of(source, edit, 3)) {
        text += "@@ -" + range_text(hunk, hunk[0].old_number, '+') + " +" +
                range_text(hunk, hunk[0].new_number, '-') + " @@\n";
        for (const DiffLine& line : hunk) {
            text += line.sign + line.text;
            if (line.text.back() != '\n' && line.text.back() != '\r')
                text += "\n\\ No newline at end of file\n";
        }
    }
    return text;
}

}  // namespace kit
