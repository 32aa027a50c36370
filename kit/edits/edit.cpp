#include "edits/edit.h"

#include <algorithm>
#include <unordered_set>

#include "edits/kinds/kinds.h"

namespace kit {

Replacements Edit::replacements() const {
    Replacements all;
    for (const Change& change : changes) {
        all.insert(all.end(), change.replacements.begin(), change.replacements.end());
    }
    std::ranges::stable_sort(all, {}, &Replacement::begin);
    return all;
}

std::vector<Edit> candidate_edits(std::string_view source, Syntax syntax) {
    const edits::EditableCode code(source, syntax);
    edits::Proposals found;
    for (const auto propose :
         {edits::propose_typos, edits::propose_initial_values, edits::propose_resets,
          edits::propose_copies, edits::propose_flow_changes, edits::propose_reorderings,
          edits::propose_bound_changes, edits::propose_step_changes,
          edits::propose_condition_changes, edits::propose_name_changes}) {
        propose(code, found);
    }

    std::vector<Edit> proposed = found.take();
    std::ranges::stable_sort(proposed, [](const Edit& one, const Edit& other) {
        return std::pair(one.kind, one.changes.size()) <
               std::pair(other.kind, other.changes.size());
    });

    std::vector<Edit> ranked;
    std::unordered_set<std::size_t> known;  // hashes of the edited texts
    for (Edit& edit : proposed) {
        const std::string text = with_replacements(source, edit.replacements());
        if (known.insert(std::hash<std::string>()(text)).second) ranked.push_back(std::move(edit));
    }
    return ranked;
}

std::string with_replacements(std::string_view source,
                              const std::vector<Replacement>& replacements) {
    std::string text;
    std::size_t copied = 0;
    for (const Replacement& replacement : replacements) {
        text.append(source.substr(copied, replacement.begin - copied)).append(replacement.text);
        copied = replacement.end;
    }
    return text.append(source.substr(copied));
}

}  // namespace kit
