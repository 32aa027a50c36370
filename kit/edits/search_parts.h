// Recognizes the parts of a search. A search of two steps is right with no `visited` at all, so an
// edit that turns `visited` off can pass with the bug still there. These are the only two vetoes:
// no edit changes what a marking stores or where, and no reset goes inside the search.
#pragma once

#include "edits/editable.h"

namespace kit::edits {

// Such as visited[x][y] = true or seen.add((x, y)), where some `if` looks a cell up in that name.
bool marks_visited(const EditableCode& code, const Statement& statement);

// In the recursion, or in the loop that works through the queue.
bool is_inside_search(const EditableCode& code, const Statement& statement);

// Such as `q.push(` or `answer.append(`, where `name` is the token of the list.
bool is_appended_to(const Outline& code, std::size_t name);

// Whether `statement` uses a variable that `loop` declares, and so would not compile outside it.
bool uses_variable_of(const EditableCode& code, const Statement& statement, const Statement& loop);

}  // namespace kit::edits
