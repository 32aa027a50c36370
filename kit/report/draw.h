// Rooms as pictures for a terminal. Every mark reads without colour.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "report/words.h"

namespace kit {

enum class Colour { kNone = 0, kRed = 31, kGreen = 32, kYellow = 33, kCyan = 36 };

struct Terminal {
    Words words;
    bool colour = false;

    [[nodiscard]] std::string paint(const std::string& text, Colour with) const;
};

// A room with row and column numbers, whose cells can be marked.
class Picture {
public:
    explicit Picture(const Room& room, std::string title = "");

    void mark(Cell cell, std::string text, Colour colour);
    void enclose(Cell cell, char left, char right, Colour colour);

    [[nodiscard]] std::size_t width() const;
    [[nodiscard]] std::vector<std::string> lines(
        const Terminal& terminal) const;  // each of width()

private:
    struct Mark {
        std::string text;
        Colour colour = Colour::kNone;
    };
    Room room_;
    std::string title_;
    std::vector<std::vector<Mark>> marks_;
    std::size_t cell_width_ = 3;
};

// Side by side, as many as fit in a line. All have a title, or none has.
std::string draw(const std::vector<Picture>& pictures, const Terminal& terminal);

}  // namespace kit
