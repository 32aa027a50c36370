#include "report/explain.h"

#include <cstdint>
#include <utility>

#include "common/rooms.h"
#include "report/escape.h"

namespace kit {
namespace {

constexpr std::size_t kLargestDrawn = 30;
constexpr std::size_t kPairsListed = 20;  // for a room too large to draw

std::string describe(const Path& path, const Words& words) {
    return words(path.size() == 2 ? Message::kSideBySide : Message::kStepsApart,
                 {path.front(), path.back(), path.size() - 1,
                  list_cells({path.begin() + 1, path.end() - 1})});
}

}  // namespace

bool is_drawable(const Room& room) {
    return room.size() <= kLargestDrawn && room[0].size() <= kLargestDrawn;
}

Explanation explain(const Room& room, int distance, const Words& words, Layout layout) {
    const bool drawn = is_drawable(room);
    Offences offences = find_offences(room, distance, drawn ? SIZE_MAX : kPairsListed);
    Explanation result;
    if (cells_with(room, 'P').empty()) {
        result.summary = words(Message::kNobodyThere);
        return result;
    }
    if (offences.pairs == 0) {
        result.needed = needed_partitions(room, distance);
        const Message otherwise =
            cells_with(room, 'X').empty() ? Message::kNobodyClose : Message::kNoneNeeded;
        result.summary = words(result.needed.empty() ? otherwise : Message::kNeededMarked);
        return result;
    }
    const Message count = drawn ? Message::kPairsMarked : Message::kPairs;
    result.summary = words(offences.counted_all ? count : Message::kAtLeastPairs, {offences.pairs});
    if (offences.pairs > offences.paths.size())
        result.summary += " " + words(Message::kOnlyFirstPairs, {kPairsListed});
    result.paths = std::move(offences.paths);
    for (Path& path : result.paths) {
        for (Cell& cell : path) {
            if (layout == Layout::kTransposed) std::swap(cell.row, cell.column);  // never drawn
        }
        result.pairs.push_back(describe(path, words));
    }
    return result;
}

Picture marked_picture(const Room& room, const Explanation& explanation, const std::string& title) {
    Picture picture(room, title);
    for (const Cell cell : explanation.needed) picture.enclose(cell, '<', '>', Colour::kGreen);
    for (const Path& path : explanation.paths) {
        for (const Cell cell : path) {
            if (at(room, cell) == 'P') {
                picture.enclose(cell, '[', ']', Colour::kRed);
            } else {
                picture.mark(cell, " *", Colour::kYellow);
            }
        }
    }
    return picture;
}

std::string room_heading(const Room& room, Layout layout, std::size_t number, bool compliant,
                         const Terminal& terminal) {
    const Words& words = terminal.words;
    const std::string heading =
        words(Message::kRoom, {number}) + ": " +
        (compliant ? terminal.paint(words(Message::kComplies), Colour::kGreen)
                   : terminal.paint(words(Message::kBreaksRule), Colour::kRed));
    Details size{room.size(), room[0].size()};
    if (layout == Layout::kTransposed) std::swap(size[0], size[1]);
    return heading + (is_drawable(room) ? "" : " " + words(Message::kTooLargeToDraw, size)) + '\n';
}

std::string draw_explanation(const Room& room, Layout layout, int distance,
                             const Terminal& terminal) {
    const Explanation why = explain(room, distance, terminal.words, layout);
    std::string text = is_drawable(room) ? draw({marked_picture(room, why)}, terminal) : "";
    text += wrapped(why.summary, 2);
    for (const std::string& pair : why.pairs) text += "    " + pair + '\n';
    return text;
}

}  // namespace kit
