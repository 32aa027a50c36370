#include "judge/symptom.h"

#include <algorithm>

#include "approaches/paths.h"
#include "judge/pairs.h"
#include "judge/pattern.h"
#include "judge/shrink.h"
#include "support/oracle.h"

namespace kit {
namespace {

constexpr Seconds kBudget{3};

using Trials = std::vector<Trial>;
using Facts = std::vector<Fact>;

enum class Error { kNone, kMissedPair, kFalseAlarm, kMalformed };

Error error_at(const Trial& trial, std::size_t position) {
    const std::vector<long long>& values = trial.answer->values;
    if (trial.answer->other || values.size() != kRoomsPerCall) return Error::kMalformed;
    if (!trial.misjudged(position)) return Error::kNone;
    if (values[position] == 0) return Error::kFalseAlarm;
    return values[position] == 1 ? Error::kMissedPair : Error::kMalformed;
}

std::size_t people_in(const Grid& room) { return cells_with(room, 'P').size(); }

std::size_t most_people(const Call& call) {
    std::size_t most = 0;
    for (const Grid& room : call) most = std::max(most, people_in(room));
    return most;
}

struct Results {
    // Empty if a call gets no answer or the time runs out, since nothing can be claimed then.
    std::optional<Trials> trials;
    std::optional<Trial> failure;  // the call that got no answer
};

Results run_all(Tester& tester, const std::vector<Call>& calls) {
    Trials trials;
    while (trials.size() < calls.size()) {
        if (!tester.has_time()) return {};
        for (Trial& trial :
             tester.attempt_some(calls, trials.size(), calls.size(), State::kFresh)) {
            if (!trial.answer) return {std::nullopt, trial};
            trials.push_back(std::move(trial));
        }
    }
    return {std::move(trials), std::nullopt};
}

// Whether the only room that is not empty gets 1 where it should get 0, and an empty room gets a 0.
bool misplaces_answer(const Trial& fault) {
    int rooms_in_use = 0;
    bool misses_one = false;
    bool rejects_empty_room = false;
    for (std::size_t position = 0; position < kRoomsPerCall; ++position) {
        const Error error = error_at(fault, position);
        if (fault.call[position] == filled('O')) {
            rejects_empty_room = rejects_empty_room || error == Error::kFalseAlarm;
        } else {
            ++rooms_in_use;
            misses_one = error == Error::kMissedPair;
        }
    }
    return rooms_in_use == 1 && misses_one && rejects_empty_room;
}

Facts effect_of_other_rooms(Tester& tester, const Trial& fault) {
    const std::size_t position = fault.room_at_fault();
    if (!fault.misjudged(position)) return {};  // no one room has the wrong answer
    const Trial alone = tester.attempt(call_with(fault.call[position], position));
    if (!alone.answer || error_at(alone, position) != Error::kNone) return {};
    return {Fact(FactKind::kWrongBesideOthers, {position + 1})};
}

struct Samples {
    std::vector<Sample> all;
    bool are_independent = true;  // false if a room's result was seen to depend on the other rooms
};

Sample sample_of(const Grid& room, std::size_t position, bool is_wrong) {
    return {cells_with(room, 'P'), traits_of(room, position), is_wrong};
}

// A room that was wrong among four others is run again alone, to be sure that it is the cause.
// Empty if that cannot be done, or if the file returns something malformed besides `error`.
std::optional<Samples> samples_of(Tester& tester, const Trials& trials, Error error) {
    Samples samples;
    std::vector<Call> suspects;
    std::vector<std::size_t> positions;
    for (const Trial& trial : trials) {
        for (std::size_t position = 0; position < kRoomsPerCall; ++position) {
            const Grid& room = trial.call[position];
            if (people_in(room) != 2) continue;  // the last call is padded
            const Error seen = error_at(trial, position);
            if (seen == error) {
                suspects.push_back(call_with(room, position));
                positions.push_back(position);
            } else if (seen == Error::kMalformed) {
                return std::nullopt;
            } else {
                samples.all.push_back(sample_of(room, position, false));
            }
        }
    }
    const std::optional<Trials> alone = run_all(tester, suspects).trials;
    if (!alone) return std::nullopt;
    for (std::size_t i = 0; i < suspects.size(); ++i) {
        const bool is_wrong = error_at((*alone)[i], positions[i]) == error;
        samples.all.push_back(sample_of(suspects[i][positions[i]], positions[i], is_wrong));
        // A malformed answer makes all five rooms suspects, so it is normal that some pass alone.
        if (!is_wrong && error != Error::kMalformed) samples.are_independent = false;
    }
    return samples;
}

FactKind sentence_for(const Pattern& pattern, Error error) {
    if (error == Error::kMalformed) return FactKind::kOnlyForPairs;
    if (error == Error::kFalseAlarm) {
        if (pattern.is_every_one) return FactKind::kRejectsEvery;
        return pattern.circumstance ? FactKind::kRejectsOnlyWhen : FactKind::kRejectsSome;
    }
    if (!pattern.is_every_one) {
        return pattern.circumstance ? FactKind::kMissesOnlyWhen : FactKind::kMissesSome;
    }
    if (pattern.kinds == std::vector{Trait::kTooClose}) return FactKind::kMissesAll;
    if (pattern.kinds == std::vector{Trait::kTwoSteps}) return FactKind::kFindsOnlySideBySide;
    return FactKind::kMissesEvery;
}

std::optional<Fact> describe_samples(const Samples& samples, Error error) {
    std::optional<Pattern> pattern = find_pattern(samples.all);
    if (!pattern) return std::nullopt;
    if (!samples.are_independent) pattern = {pattern->kinds, false, std::nullopt};
    if (!pattern->circumstance && fails_in_few_places(samples.all, pattern->kinds))
        return std::nullopt;
    Fact fact = sentence_for(*pattern, error);
    fact.pairs = pattern->kinds;
    fact.circumstance = pattern->circumstance;
    return fact;
}

// The fault's kind of error, and then the opposite one if the file makes that too.
Facts describe_pairs(Tester& tester, const Trials& trials, const Trial& fault) {
    const std::size_t position = fault.room_at_fault();
    const Error error = error_at(fault, position);
    std::optional<Samples> samples = samples_of(tester, trials, error);
    if (!samples) return {};
    samples->all.push_back(sample_of(fault.call[position], position, true));
    const std::optional<Fact> fact = describe_samples(*samples, error);
    if (!fact) return {};
    if (error == Error::kMalformed) return {*fact};

    const Error opposite = error == Error::kMissedPair ? Error::kFalseAlarm : Error::kMissedPair;
    const std::optional<Samples> other_samples = samples_of(tester, trials, opposite);
    if (!other_samples) return {};  // the first sentence alone could read as "otherwise right"
    const std::optional<Fact> other_fact = describe_samples(*other_samples, opposite);
    if (!other_fact) return {*fact};
    return {*fact, *other_fact};
}

// A wrong trial, shrunk, takes the example's place. False if it does not repeat in a new process.
bool take_as_example(Tester& tester, const Trial& wrong, Trial& example) {
    const Trial confirmed = tester.attempt(shrink(tester, wrong).call, State::kNewProcess);
    if (confirmed.verdict() != Verdict::kWA) return false;
    example = confirmed;
    return true;
}

// The trials have `people` in each room, so a wrong one is simpler than an example with more. A
// list of the wrong length is plainer too: it shifts the answers, which looks like another room's
// doing.
bool prefer_simpler(Tester& tester, const Trials& trials, std::size_t people, Trial& example) {
    const auto has_wrong_length = [](const Trial& trial) {
        return trial.answer->length != kRoomsPerCall;
    };
    const auto malformed = std::ranges::find_if(trials, has_wrong_length);
    if (malformed != trials.end() && !has_wrong_length(example)) {
        return take_as_example(tester, *malformed, example);
    }
    const auto wrong =
        std::ranges::find_if(trials, [](const Trial& trial) { return !trial.passed(); });
    if (wrong == trials.end() || most_people(example.call) <= people) return true;
    return take_as_example(tester, *wrong, example);
}

// `pair_trials` are those of two_people_calls(), and are needed only if the example has two people.
Facts describe_input(Tester& tester, const Trial& example, const Trials& pair_trials) {
    if (misplaces_answer(example)) return {FactKind::kMisplacesAnswer};
    const std::size_t position = example.room_at_fault();
    const Grid& room = example.call[position];
    if (example.call != call_with(room, position)) return effect_of_other_rooms(tester, example);
    if (people_in(room) == 2) return describe_pairs(tester, pair_trials, example);
    const Error error = error_at(example, position);
    if (people_in(room) > 2) {
        if (error == Error::kMalformed) return {FactKind::kOnlyWithMorePeople};
        return {error == Error::kMissedPair ? FactKind::kMissesAmongMore
                                            : FactKind::kRejectsAmongMore};
    }
    if (error != Error::kFalseAlarm) return {};
    if (people_in(room) == 1) return {FactKind::kRejectsOnePerson};
    if (room != filled('O')) return {};
    const bool rejects_all = equals(*example.answer, std::vector<int>(kRoomsPerCall, 0));
    return {rejects_all ? FactKind::kRejectsNobody : FactKind::kEmptyRoomsDiffer};
}

// Tries one person and then two, and takes an example with fewer people wherever there is one.
Facts simplest_input(Tester& tester, Symptom& symptom) {
    Trial& example = symptom.example;
    const Results one_person = run_all(tester, one_person_calls());
    symptom.failure = one_person.failure;
    if (most_people(example.call) >= 2) {
        if (!one_person.trials || !prefer_simpler(tester, *one_person.trials, 1, example))
            return {};
    }
    if (most_people(example.call) < 2) {
        // No sentence needs two people now, so one floor is tried, just for a crash.
        if (!symptom.failure) symptom.failure = run_all(tester, two_people_on_tables()).failure;
        return describe_input(tester, example, {});
    }

    const Results two_people = run_all(tester, two_people_calls());
    symptom.failure = two_people.failure;
    if (!two_people.trials || !prefer_simpler(tester, *two_people.trials, 2, example)) return {};
    return describe_input(tester, example, *two_people.trials);
}

Fact describe_answer(const Trial& fault) {
    const Answer& answer = *fault.answer;
    const std::size_t position = fault.room_at_fault();
    if (answer.other) return {FactKind::kNotAList, {*answer.other}};
    if (answer.length == 0) return FactKind::kEmptyList;
    if (answer.length < kRoomsPerCall) return {FactKind::kListTooShort, {answer.length}};
    if (answer.length > kRoomsPerCall) return {FactKind::kListTooLong, {answer.length}};
    const long long value = answer.values[position];
    if (value == 0) return {FactKind::kFalseAlarm, {position + 1}};
    if (value != 1) return {FactKind::kNeitherZeroNorOne, {value}};
    const Path pair = find_offences(to_room(fault.call[position]), kDistance, 1).paths.at(0);
    return {FactKind::kMissesPair, {position + 1, pair.front(), pair.back()}};
}

}  // namespace

std::vector<Fact> describe_call(const Trial& fault) {
    Facts facts;
    if (fault.answer) facts.push_back(describe_answer(fault));
    if (fault.call == call_with(filled('O'))) facts.emplace_back(FactKind::kOnEmptyRooms);
    return facts;
}

Symptom find_symptom(Tester tester, const Trial& wrong_answer) {
    tester.allow(kBudget);
    Symptom symptom{wrong_answer, {}, {}};
    const Facts on_input = simplest_input(tester, symptom);
    // A sentence on the input does not say what a malformed answer looks like.
    const Error error = error_at(symptom.example, symptom.example.room_at_fault());
    if (on_input.empty() || error == Error::kMalformed)
        symptom.facts = describe_call(symptom.example);
    symptom.facts.insert(symptom.facts.end(), on_input.begin(), on_input.end());
    return symptom;
}

}  // namespace kit
