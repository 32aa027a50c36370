#include <utility>

#include "edits/kinds/kinds.h"

namespace kit::edits {
namespace {

constexpr std::size_t kMostOfAKind = 300;
constexpr std::size_t kLongestRun = 4;
constexpr std::size_t kMostChanges = 16;
constexpr std::size_t kLongestNewText = 2000;  // more than that is no small edit

bool is_small_and_sound(const Edit& edit) {
    std::size_t end = 0;
    std::size_t new_text = 0;
    for (const Replacement& replacement : edit.replacements()) {
        if (replacement.begin < end || replacement.end < replacement.begin) return false;
        new_text += replacement.text.size();
        end = replacement.end;
    }
    return new_text <= kLongestNewText;
}

}  // namespace

void Proposals::add(EditKind kind, Changes changes) {
    if (changes.empty() || changes.size() > kMostChanges || ++counts_[kind] > kMostOfAKind) return;
    Edit edit{kind, std::move(changes)};
    if (is_small_and_sound(edit)) edits_.push_back(std::move(edit));
}

void Proposals::add_alike(EditKind kind, const AlikeChanges& alike) {
    for (const auto& [way, changes] : alike) {
        for (std::size_t first = 0; first < changes.size(); ++first) {
            Changes run;
            for (std::size_t i = first; i < changes.size() && run.size() < kLongestRun; ++i) {
                run.push_back(changes[i]);
                add(kind, run);
            }
        }
        add(kind, changes);
    }
}

}  // namespace kit::edits
