// Recognizes a statement that makes or clears something, and writes it again for another place.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "edits/editable.h"

namespace kit::edits {

struct Reset {
    enum class Form {
        kDeclaration,   // bool visited[5][5] = {};
        kAssignment,    // visited = set()
        kClearing,      // memset(visited, ...), visited.clear(), or loops that fill it
        kCall,          // init()
        kOneOfSeveral,  // let ok = 1, visited = [];  or  ok, visited = 1, set()
    };
    const Statement* statement;
    Form form;
    std::size_t name;             // the token of the variable, or of the function that is called
    std::string_view value = {};  // of one of several
};

std::vector<Reset> resets_in(const EditableCode& code, const Statement& statement);

// The statement as it must be written at the start of `place`, if it is removed from its own.
std::string moved_text(const EditableCode& code, const Reset& reset, const Statement& place);

// A statement that resets the variable again, while the original stays. Empty if there is none.
std::string repeated_text(const EditableCode& code, const Reset& reset, const Statement& place);

}  // namespace kit::edits
