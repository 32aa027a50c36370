// A verdict laid out for --json. kit/README.md lists the fields.
#pragma once

#include <string>

#include "report/verdict.h"

namespace kit {

std::string report_json(const VerdictView& view);

}  // namespace kit
