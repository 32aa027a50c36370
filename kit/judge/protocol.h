// The lines that a Runner and a language's driver exchange, apart from the submission's prints.
//
//   request             reply
//                       ready                          once, before any of the user's code runs
//   load                loaded [cpu ns]                the file's globals start over
//   call <125 cells>    answer <cpu ns> <length> <values...>   or   other <what it returned>
//   source <text>       loaded                         for screening: another source from now on
//
// The text of `source` is the source in hexadecimal, or for C++ its number in the program.
//
// A failure takes a reply's place: syntax, missing, constructor, module, import, exception, typo,
// stack, memory, output or exit. A note goes ahead of a reply: main, package, class, public,
// private, newer, newer-node or older. Both go on with the user's innermost line or 0, and then any
// text.
//
// Ahead of a failure while loading, the note `running` gives the line at the top level, if the
// stack trace has it. The note is `calling` if the failure lies inside the file's own call of
// `solution`.
//
// `needs <package> <runtime>` says that this machine lacks something that Programmers has.
#pragma once

#include <string>

#include "judge/runner.h"

namespace kit {

constexpr const char* kLoadRequest = "load";
std::string request_for(const Call& call);  // without the line's end

// Moves whole lines into a run, up to its failure. Returns how many requests succeeded.
std::size_t take_replies(std::string& replies, Run& run);

Failure time_out(Seconds limit);

}  // namespace kit
