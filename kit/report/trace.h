// Draws for a terminal what the solution files do on a room.
#pragma once

#include <string>
#include <vector>

#include "approaches/tracing.h"
#include "report/draw.h"

namespace kit {

// Step by step.
std::string draw_trace(const Room& room, const TracedApproach& approach, int distance,
                       const Terminal& terminal);

// Side by side.
std::string draw_comparison(const Room& room, const std::vector<const TracedApproach*>& compared,
                            int distance, const Terminal& terminal);

}  // namespace kit
