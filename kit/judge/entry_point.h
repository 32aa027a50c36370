// Says where `solution` is, if that is not where the user probably thinks.
#pragma once

#include "judge/judge.h"

namespace kit {

void add_entry_point_advice(const Source& source, Report& report);

}  // namespace kit
