#include "judge/match.h"

#include <algorithm>

#include "judge/stages.h"

namespace kit {
namespace {

// A file that fails on more of the probes than this leaves too little evidence for a name.
constexpr std::size_t kMostUnanswered = 30;

// A file can match in several orders of its directions.
void keep_one_for_each_file(std::vector<Match>& matches) {
    matches.erase(std::ranges::unique(matches, {}, &Match::mistake).begin(), matches.end());
}

}  // namespace

void keep_agreeing(std::vector<Match>& matches, const Trial& trial) {
    const Places places = to_places(trial.call);
    const auto differs = [&](const Match& match) { return !trial.returned(match.solve(places)); };
    std::erase_if(matches, differs);
}

std::vector<Match> matching_mistakes(ProbeTrials& trials, const Trial& fault) {
    std::vector<Match> matches = possible_matches();
    keep_agreeing(matches, fault);
    std::size_t unanswered = 0;
    for (std::size_t i = 0; i < probes().size() && !matches.empty(); ++i) {
        const Trial* trial = trials.at(i);
        if (trial == nullptr) return {};
        if (trial->answer) {
            keep_agreeing(matches, *trial);
        } else if (++unanswered > kMostUnanswered) {
            return {};
        }
    }
    keep_one_for_each_file(matches);
    return matches;
}

}  // namespace kit
