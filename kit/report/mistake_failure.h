// The smallest input on which a known mistake fails, for the guide and the page to show.
#pragma once

#include <optional>

#include "approaches/mistakes.h"
#include "judge/tester.h"

namespace kit {

// Empty if the mistake does no harm with its directions in that order.
std::optional<Trial> smallest_failure_of(const Match& mistake);

// The rooms of that call, up to the last one that matters.
Places rooms_that_expose(const Match& mistake);

}  // namespace kit
