#include "report/draw.h"

#include <algorithm>
#include <utility>

#include "report/escape.h"

namespace kit {
namespace {

constexpr std::size_t kMargin = 4;  // for the row numbers

}  // namespace

std::string Terminal::paint(const std::string& text, Colour with) const {
    if (!colour || with == Colour::kNone) return text;
    return "\033[1;" + std::to_string(static_cast<int>(with)) + "m" + text + "\033[0m";
}

Picture::Picture(const Room& room, std::string title) : room_(room), title_(std::move(title)) {
    for (const std::string& row : room) {
        std::vector<Mark>& marks = marks_.emplace_back();
        for (const char cell : row) marks.push_back({{' ', cell}});
    }
}

void Picture::mark(Cell cell, std::string text, Colour colour) {
    cell_width_ = std::max(cell_width_, text.size());
    at(marks_, cell) = {std::move(text), colour};
}

void Picture::enclose(Cell cell, char left, char right, Colour colour) {
    mark(cell, {left, at(room_, cell), right}, colour);
}

std::size_t Picture::width() const {
    return std::max(kMargin + cell_width_ * marks_[0].size(), width_of(title_) + 2);
}

std::vector<std::string> Picture::lines(const Terminal& terminal) const {
    std::vector<std::string> result;
    if (!title_.empty()) result.push_back(padded("  " + title_, width()));
    std::string head(kMargin, ' ');
    for (std::size_t column = 1; column <= marks_[0].size(); ++column) {
        head += padded(" " + std::to_string(column), cell_width_);
    }
    result.push_back(padded(head, width()));
    for (std::size_t row = 0; row < marks_.size(); ++row) {
        std::string line = std::to_string(row + 1) + " ";
        line.insert(0, kMargin - line.size(), ' ');
        for (const Mark& mark : marks_[row]) {
            line +=
                terminal.paint(mark.text, mark.colour).append(cell_width_ - mark.text.size(), ' ');
        }
        result.push_back(line.append(width() - head.size(), ' '));
    }
    return result;
}

std::string draw(const std::vector<Picture>& pictures, const Terminal& terminal) {
    std::string text;
    for (auto next = pictures.begin(); next != pictures.end();) {
        if (!text.empty()) text += '\n';
        std::size_t used = next->width();
        std::vector<std::string> band = (next++)->lines(terminal);
        for (; next != pictures.end() && used + next->width() < kLineWidth; ++next) {
            used += 1 + next->width();
            const std::vector<std::string> lines = next->lines(terminal);
            for (std::size_t i = 0; i < band.size(); ++i) band[i] += ' ' + lines.at(i);
        }
        for (const std::string& line : band) {
            text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
        }
    }
    return text;
}

}  // namespace kit
