// The one type for lengths of time.
#pragma once

#include <chrono>

namespace kit {

using Seconds = std::chrono::duration<double>;

}  // namespace kit
