// Why a room gets its answer, for the terminal and for the page.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "approaches/paths.h"
#include "reader/reader.h"
#include "report/draw.h"

namespace kit {

struct Explanation {
    std::vector<Path> paths;
    std::vector<Cell> needed;  // partitions, if there is no path
    std::string summary;
    std::vector<std::string> pairs;  // a sentence for each path
};

bool is_drawable(const Room& room);

Explanation explain(const Room& room, int distance, const Words& words,
                    Layout layout = Layout::kAsWritten);

// [P] and * for the paths, <X> for the partitions that are needed.
Picture marked_picture(const Room& room, const Explanation& explanation,
                       const std::string& title = "");

std::string room_heading(const Room& room, Layout layout, std::size_t number, bool compliant,
                         const Terminal& terminal);
std::string draw_explanation(const Room& room, Layout layout, int distance,
                             const Terminal& terminal);

}  // namespace kit
