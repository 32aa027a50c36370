// What no solution can avoid paying. These have a file of their own so that, like the solutions,
// they are compiled apart from the loop that times them.
#pragma once

#include <vector>

#include "support/approaches.h"

namespace bench {

kit::Checker load_rows_only();
std::vector<int> return_five_ones(kit::Places places);

}  // namespace bench
