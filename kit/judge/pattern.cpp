#include "judge/pattern.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace kit {
namespace {

// A few wrong samples can all share a circumstance by chance. It counts only below these odds.
constexpr double kOddsOfChance = 1e-5;

// One cell lies between the people of at most six pairs of seats.
constexpr std::size_t kFewPlaces = 6;

using Traits = std::vector<Trait>;

struct Count {
    int all = 0;
    int wrong = 0;
};

bool has_any(const Sample& sample, const Traits& traits) {
    return std::find_first_of(sample.traits.begin(), sample.traits.end(), traits.begin(),
                              traits.end()) != sample.traits.end();
}

// The samples that have one of `kinds`, and the circumstance if there is one.
Count count(const std::vector<Sample>& samples, const Traits& kinds,
            std::optional<Trait> circumstance = std::nullopt) {
    Count found;
    for (const Sample& sample : samples) {
        if (!has_any(sample, kinds)) continue;
        if (circumstance && !has_any(sample, {*circumstance})) continue;
        ++found.all;
        if (sample.is_wrong) ++found.wrong;
    }
    return found;
}

// Of these choices of kinds, the one that takes in every wrong sample and the fewest right ones.
std::optional<Pattern> best_of(const std::vector<Traits>& choices,
                               const std::vector<Sample>& samples) {
    const auto wrong =
        std::ranges::count_if(samples, [](const Sample& sample) { return sample.is_wrong; });
    std::optional<Pattern> best;
    int best_size = 0;
    for (const Traits& choice : choices) {
        const Count found = count(samples, choice);
        if (found.wrong < wrong || (best && found.all >= best_size)) continue;
        best = {choice, found.all == wrong, std::nullopt};
        best_size = found.all;
    }
    return best;
}

std::optional<Trait> shared_circumstance(const std::vector<Sample>& samples, const Traits& kinds,
                                         const Traits& circumstances) {
    const Count of_kinds = count(samples, kinds);
    std::optional<Trait> best;
    double best_log_odds = std::log(kOddsOfChance);
    for (const Trait circumstance : circumstances) {
        const Count with_it = count(samples, kinds, circumstance);
        if (with_it.wrong < of_kinds.wrong) continue;
        const double share = static_cast<double>(with_it.all) / of_kinds.all;
        // The odds that every wrong sample has it by chance are `share` to the power of their
        // number.
        const double log_odds = of_kinds.wrong * std::log(share);
        if (log_odds >= best_log_odds) continue;
        best = circumstance;
        best_log_odds = log_odds;
    }
    return best;
}

}  // namespace

std::optional<Pattern> find_pattern(const std::vector<Sample>& samples) {
    std::set<Trait> seen;
    for (const Sample& sample : samples) {
        if (sample.is_wrong) seen.insert(sample.traits.begin(), sample.traits.end());
    }
    const Traits kinds(seen.begin(), seen.lower_bound(kFirstCircumstance));
    const Traits circumstances(seen.lower_bound(kFirstCircumstance), seen.end());
    std::vector<Traits> singles;
    std::vector<Traits> twos;
    for (auto one = kinds.begin(); one != kinds.end(); ++one) {
        singles.push_back({*one});
        for (auto other = one + 1; other != kinds.end(); ++other) twos.push_back({*one, *other});
    }

    std::optional<Pattern> single = best_of(singles, samples);
    if (single && single->is_every_one) return single;
    std::optional<Pattern> two = best_of(twos, samples);
    if (!single || (two && two->is_every_one)) return two;
    single->circumstance = shared_circumstance(samples, single->kinds, circumstances);
    // "Some pairs that break the rule" says nothing by itself, so there two kinds may say more.
    const bool says_nothing = single->kinds[0] == Trait::kTooClose && !single->circumstance;
    const bool two_say_more = two && two->kinds[0] != Trait::kTooClose;
    return says_nothing && two_say_more ? two : single;
}

bool fails_in_few_places(const std::vector<Sample>& samples, const std::vector<Trait>& kinds) {
    std::set<std::string> places;
    std::set<std::string> wrong_places;
    for (const Sample& sample : samples) {
        if (!has_any(sample, kinds)) continue;
        const std::string place = to_text(sample.seats[0]) + to_text(sample.seats[1]);
        places.insert(place);
        if (sample.is_wrong) wrong_places.insert(place);
    }
    return wrong_places.size() <= kFewPlaces && 2 * wrong_places.size() < places.size();
}

}  // namespace kit
