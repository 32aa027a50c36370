// Finds the blocks that run once for each person, each call or each round of a loop.
#pragma once

#include <vector>

#include "edits/edit.h"
#include "edits/editable.h"

namespace kit::edits {

// Where a reset could go: into the block of `owner`, before its statement `first`.
struct Place {
    const Statement* owner;
    const Statement* first;
    EditKind kind;
};

// In the order of the text, and none inside the search itself.
std::vector<Place> places_for_resets(const EditableCode& code);

}  // namespace kit::edits
