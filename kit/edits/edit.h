// From a source text to small edits that might make it right, the likeliest first.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "common/finding.h"
#include "edits/syntax.h"

namespace kit {

// Each mends one slip that people make, and only in the shapes in which they make it. The first
// edit that passes is shown, so this is the order in which a mentor would suggest them.
enum class EditKind {
    kLetter,           // '0' for 'O', 'p' for 'P'
    kEquals,           // = for ==, == for =, == for Java's equals
    kSharedRows,       // [[0] * 5] * 5
    kInitialValue,     // bool found;
    kMemsetSize,       // memset(visited, 0, 5)
    kPresizedAnswer,   // a list of five that is then appended to
    kResetForPerson,   // where a person has been found
    kResetInFunction,  // at the start of a function
    kResetInLoop,      // at the start of a loop's body
    kNewArgument,      // bfs(room, set()) for bfs(room, visited)
    kLoopExit,         // break or return for continue
    kOrder,            // of two statements, or of the parts of a condition
    kOffByOne,         // a bound or a limit
    kCorners,          // && for || between the two cells beside a diagonal
    kNotTheStart,      // && for || between the tests of a row and a column
    kDroppedResult,    // of a recursive call
    kOverwrittenResult,
    kReturnedConstant,
    kOutOfLoop,     // a statement on the wrong side of a loop's end
    kUnmark,        // on the way back from a recursive call
    kCopy,          // of a room that the search writes into
    kLowerBound,    // a missing test for a negative index
    kCellTest,      // == 'X' for != 'X'
    kCopiedName,    // the second dx of `x + dx[k], y + dx[k]`
    kStep,          // an offset, or a distance that never grows
    kLoopVariable,  // `for i` inside `for i`
    kSwappedIndexes
};

// report/messages/edits.inc has the sentence for each. The first detail is a line.
enum class ChangeKind {
    kReplaces,
    kAddsBefore,
    kAddsAfter,
    kMovesBefore,
    kMovesRewritten,
    kMovesAfter,
    kRemoves
};

// Bytes `begin` up to `end` of the source give way to `text`.
struct Replacement {
    std::size_t begin;
    std::size_t end;
    std::string text;
};
using Replacements = std::vector<Replacement>;

// What an edit does in one place.
struct Change {
    Finding<ChangeKind> what;
    Replacements replacements;
};

struct Edit {
    EditKind kind;
    std::vector<Change> changes;

    [[nodiscard]] Replacements replacements() const;  // in order, and not overlapping
};

// Only `solution`, the functions that it can reach and their data are edited. Among edits of one
// kind, those in fewer places come first.
std::vector<Edit> candidate_edits(std::string_view source, Syntax syntax);

std::string with_replacements(std::string_view source, const Replacements& replacements);

}  // namespace kit
