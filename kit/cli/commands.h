// The subcommands. Each returns the exit status.
#pragma once

#include <string>

#include "cli/options.h"
#include "report/draw.h"

namespace kit {

enum Status { kDone = 0, kNotAccepted = 1, kBadInput = 2, kToolFailed = 3 };

Status solve_command(const Options& options, const Words& words);
Status explain_command(const Options& options, const Terminal& terminal);
Status judge_command(const Options& options, const Terminal& terminal);

// `argument` names a file, or is `-`, or is the rooms' text itself, which errors call `text_name`.
Text open_rooms(const std::string& argument, const std::string& text_name, const Words& words);
void print_notes(const Reading& reading, const Words& words);
void print_trouble(const std::string& subject, const MachineError& error, const Words& words);

}  // namespace kit
