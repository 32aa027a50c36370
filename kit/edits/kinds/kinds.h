// The kinds of edit. Each proposes every edit of its kind that it can see, and knows nothing of
// whether it compiles or helps: the judge finds that out.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "edits/changes.h"

namespace kit::edits {

using Changes = std::vector<Change>;

// Changes that mend the same slip in the same way, under any name for that way.
using AlikeChanges = std::map<std::string, Changes>;

// Stays bounded whatever the text: once a kind is full, further edits of it are dropped.
class Proposals {
public:
    void add(EditKind kind, Changes changes);

    // A slip is often copied. This adds each change alone, with its next few, and with all of them.
    void add_alike(EditKind kind, const AlikeChanges& alike);

    std::vector<Edit> take() { return std::move(edits_); }

private:
    std::vector<Edit> edits_;
    std::map<EditKind, std::size_t> counts_;
};

void propose_typos(const EditableCode& code, Proposals& proposals);
void propose_initial_values(const EditableCode& code, Proposals& proposals);
void propose_resets(const EditableCode& code, Proposals& proposals);
void propose_copies(const EditableCode& code, Proposals& proposals);
void propose_flow_changes(const EditableCode& code, Proposals& proposals);
void propose_reorderings(const EditableCode& code, Proposals& proposals);
void propose_bound_changes(const EditableCode& code, Proposals& proposals);
void propose_step_changes(const EditableCode& code, Proposals& proposals);
void propose_condition_changes(const EditableCode& code, Proposals& proposals);
void propose_name_changes(const EditableCode& code, Proposals& proposals);

}  // namespace kit::edits
