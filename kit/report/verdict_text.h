// A judged file for a terminal.
#pragma once

#include <string>

#include "report/draw.h"
#include "report/verdict.h"

namespace kit {

// What is wrong, and where to see it. This part is the same with and without --fix.
std::string findings_text(const VerdictView& view, const Terminal& terminal);

// What to do about it. `program` is the command's name, as the user typed it.
std::string advice_text(const VerdictView& view, const Terminal& terminal,
                        const std::string& program);

std::string painted(Verdict verdict, const Terminal& terminal);
std::string painted(const ReportView& view, const Terminal& terminal);

}  // namespace kit
