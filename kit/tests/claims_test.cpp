// Every sentence of a report is true. Each kind is checked against calls that this test makes
// itself, on functions with one bug and with two. "Every" and "only" are held to the oracle's
// families.
#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <tuple>

#include "function_runner.h"
#include "helpers.h"
#include "judge/pairs.h"
#include "report/words.h"
#include "support/families.h"
#include "support/oracle.h"
#include "support/random.h"

// A kind of sentence that has no case below must not compile.
#pragma GCC diagnostic error "-Wswitch-enum"

namespace kit {
namespace {

using Function = FunctionRunner::Function;

struct SmallRoom {
    Places call;  // the other rooms are empty
    std::size_t position;
    int expected;
    std::vector<Trait> traits;  // none unless it has two people
};

const std::vector<SmallRoom>& rooms_of_up_to_two_people() {
    static const std::vector<SmallRoom> rooms = [] {
        std::vector<SmallRoom> all;
        for (const Family& family :
             {minimal_violations(), open_floor(), tight_rooms(), near_misses(), neighbourhoods()}) {
            const std::size_t step = family.size > 1'000'000 ? 31 : 1;
            for (std::size_t i = 0; i < family.size; i += step) {
                const Grid room = family.room(i);
                const std::size_t people = cells_with(room, 'P').size();
                if (people > 2) continue;
                const std::size_t position = all.size() % kRoomsPerCall;
                all.push_back({to_places(call_with(room, position)), position,
                               follows_rule(room) ? 1 : 0,
                               people == 2 ? traits_of(room, position) : std::vector<Trait>{}});
            }
        }
        return all;
    }();
    return rooms;
}

bool has_trait(const SmallRoom& room, Trait trait) {
    return std::ranges::contains(room.traits, trait);
}

using Answers = std::vector<int>;

class ClaimChecker {
public:
    ClaimChecker(const Function& function, const Trial& fault)
        : function_(function),
          call_(fault.call),
          answers_(function(to_places(call_))),
          expected_(right_answer(call_)) {}

    [[nodiscard]] bool is_true(const Fact& fact) const {
        const auto number = [&](std::size_t index) {
            return std::stoul(fact.details.at(index).text);
        };
        switch (fact.kind) {
            // Of the call that is shown.
            case FactKind::kEmptyList:
                return answers_.empty();
            case FactKind::kListTooShort:
                return answers_.size() == number(0) && number(0) < kRoomsPerCall;
            case FactKind::kListTooLong:
                return answers_.size() == number(0) && number(0) > kRoomsPerCall;
            case FactKind::kNeitherZeroNorOne:
                return number(0) > 1 && std::ranges::count(answers_, number(0)) > 0;
            case FactKind::kMissesPair:
                return answers_.at(number(0) - 1) == 1 &&
                       names_close_pair(call_.at(number(0) - 1), fact);
            case FactKind::kFalseAlarm:
                return answers_.at(number(0) - 1) == 0 && expected_.at(number(0) - 1) == 1;
            case FactKind::kOnEmptyRooms:
                return has_nobody();
            case FactKind::kRejectsNobody:
                return has_nobody() && answers_ == Answers(kRoomsPerCall, 0);
            case FactKind::kEmptyRoomsDiffer:
                return has_nobody() && std::set(answers_.begin(), answers_.end()).size() > 1 &&
                       rejects_room_with(0);
            case FactKind::kRejectsOnePerson:
                return rejects_room_with(1);
            case FactKind::kMisplacesAnswer:
                return rejects_room_with(0) && std::ranges::count(expected_, 0) == 1 &&
                       answers_.at(std::ranges::find(expected_, 0) - expected_.begin()) == 1;
            case FactKind::kWrongBesideOthers:
                return is_right_only_alone(number(0) - 1);

            // Of a family of rooms.
            case FactKind::kAlwaysAnswers:
                return always_answers(static_cast<int>(number(0)), number(1));
            case FactKind::kMissesAll:
            case FactKind::kFindsOnlySideBySide:
            case FactKind::kMissesEvery:
                return is_wrong_on_exactly(fact, 0);
            case FactKind::kRejectsEvery:
                return is_wrong_on_exactly(fact, 1);
            case FactKind::kMissesSome:
            case FactKind::kMissesOnlyWhen:
                return is_wrong_on_some(fact, 0);
            case FactKind::kRejectsSome:
            case FactKind::kRejectsOnlyWhen:
                return is_wrong_on_some(fact, 1);
            case FactKind::kOnlyForPairs:
                return for_all_small_rooms([&](const SmallRoom& room, const Answers& answers) {
                    return room.traits.empty() || is_well_formed(answers) || is_of_kind(room, fact);
                });
            case FactKind::kMissesAmongMore:
            case FactKind::kRejectsAmongMore:
            case FactKind::kOnlyWithMorePeople:
                return for_all_small_rooms([](const SmallRoom& room, const Answers& answers) {
                    return answers == right_answer(room.call);
                });

            // These functions only return numbers, and keep no state, so any of the rest is false
            // of them. Each quotes one build or one run; gallery_test and judge_test have those.
            case FactKind::kSyntaxError:
            case FactKind::kLinkError:
            case FactKind::kCompilerLimit:
            case FactKind::kNoSolution:
            case FactKind::kNearlySolution:
            case FactKind::kExported:
            case FactKind::kNeedsConstructor:
            case FactKind::kTakenForCpp:
            case FactKind::kTakenForCppRename:
            case FactKind::kMissingHeader:
            case FactKind::kFailsWithHeader:
            case FactKind::kPassesWithHeader:
            case FactKind::kCompilesAsCpp17:
            case FactKind::kException:
            case FactKind::kMisspeltName:
            case FactKind::kMissingModule:
            case FactKind::kMissingImport:
            case FactKind::kStackOverflow:
            case FactKind::kOutOfMemory:
            case FactKind::kTooMuchOutput:
            case FactKind::kTimeLimit:
            case FactKind::kSignal:
            case FactKind::kExit:
            case FactKind::kTopLevelLine:
            case FactKind::kOwnCallLine:
            case FactKind::kNeedsCpp23:
            case FactKind::kConflictsWithStd:
            case FactKind::kOutsideClass:
            case FactKind::kFinishesOnlyOptimized:
            case FactKind::kNoClass:
            case FactKind::kNewerThanNode24:
            case FactKind::kDeleteTestLine:
            case FactKind::kDeleteTestCode:
            case FactKind::kSanitizer:
            case FactKind::kStringIndex:
            case FactKind::kVectorIndex:
            case FactKind::kBuildsDisagree:
            case FactKind::kUnsetVariable:
            case FactKind::kNamedUnsetVariable:
            case FactKind::kMaybeUnset:
            case FactKind::kCompilerWarning:
            case FactKind::kNotAList:
            case FactKind::kVaries:
            case FactKind::kNoEditForCE:
            case FactKind::kNoEditIfVaries:
            case FactKind::kNoEditForImport:
            case FactKind::kClassOnly:
            case FactKind::kOwnMain:
            case FactKind::kPackageLine:
            case FactKind::kClassName:
            case FactKind::kOtherPublicClass:
            case FactKind::kPrivateMethod:
            case FactKind::kRebound:
            case FactKind::kDefinedAgain:
            case FactKind::kOlderJdk:
            case FactKind::kNewerThanJava14:
            case FactKind::kPrints:
            case FactKind::kKeepsState:
            case FactKind::kAlsoFails:
            case FactKind::kMemsetOnObject:
            case FactKind::kSlow:
            case FactKind::kNotMinimal:
            case FactKind::kChecksSkipped:
            case FactKind::kNoAsan:
            case FactKind::kNoSanitizers:
            case FactKind::kChecksCutShort:
                return false;
        }
        return false;
    }

private:
    static bool is_well_formed(const Answers& answers) {
        return answers.size() == kRoomsPerCall && *std::ranges::max_element(answers) <= 1;
    }

    static bool is_of_kind(const SmallRoom& room, const Fact& fact) {
        return std::ranges::any_of(fact.pairs, [&](Trait kind) { return has_trait(room, kind); });
    }

    static bool is_flipped(const SmallRoom& room, const Answers& answers) {
        return answers.size() == kRoomsPerCall && answers[room.position] == 1 - room.expected;
    }

    static bool names_close_pair(const Grid& room, const Fact& fact) {
        std::vector<Cell> named;
        for (const Cell person : cells_with(room, 'P')) {
            const std::string name = to_text(person);
            if (name == fact.details.at(1).text || name == fact.details.at(2).text)
                named.push_back(person);
        }
        return named.size() == 2 && !pair_is_allowed(room, named[0], named[1]);
    }

    template <class Holds>
    [[nodiscard]] bool for_all_small_rooms(Holds holds) const {
        for (const SmallRoom& room : rooms_of_up_to_two_people()) {
            if (!holds(room, function_(room.call))) return false;
        }
        return true;
    }

    [[nodiscard]] bool has_nobody() const { return !has(to_text(to_places(call_)), "P"); }

    [[nodiscard]] bool rejects_room_with(std::size_t people) const {
        for (std::size_t i = 0; i < call_.size(); ++i) {
            if (answers_.at(i) == 0 && cells_with(call_[i], 'P').size() == people) return true;
        }
        return false;
    }

    [[nodiscard]] bool is_right_only_alone(std::size_t position) const {
        const Answers alone = function_(to_places(call_with(call_.at(position), position)));
        return answers_.at(position) != expected_[position] &&
               alone.at(position) == expected_[position];
    }

    [[nodiscard]] bool always_answers(int value, std::size_t rooms) const {
        const Answers constant(kRoomsPerCall, value);
        return answers_ == constant && rooms == probes().size() * kRoomsPerCall &&
               std::ranges::all_of(probes(), [&](const Call& call) {
                   return function_(to_places(call)) == constant;
               });
    }

    // `expected` is the right answer for the rooms that the sentence speaks of.
    [[nodiscard]] bool is_wrong_on_exactly(const Fact& fact, int expected) const {
        return for_all_small_rooms([&](const SmallRoom& room, const Answers& answers) {
            if (room.traits.empty() || room.expected != expected) return true;
            return is_flipped(room, answers) == is_of_kind(room, fact);
        });
    }

    [[nodiscard]] bool is_wrong_on_some(const Fact& fact, int expected) const {
        const auto is_an_instance = [&](const Grid& grid, std::size_t position) {
            if (cells_with(grid, 'P').size() != 2) return false;
            const SmallRoom room{to_places(call_with(grid, position)), position,
                                 follows_rule(grid) ? 1 : 0, traits_of(grid, position)};
            return room.expected == expected && is_of_kind(room, fact) &&
                   is_flipped(room, function_(room.call));
        };
        std::vector<Call> calls = two_people_calls();
        calls.push_back(call_);
        bool has_instance = false;
        for (const Call& call : calls) {
            for (std::size_t i = 0; i < call.size(); ++i)
                has_instance = has_instance || is_an_instance(call[i], i);
        }
        if (!has_instance || !fact.circumstance) return has_instance;
        return for_all_small_rooms([&](const SmallRoom& room, const Answers& answers) {
            const bool is_wrong =
                !room.traits.empty() && room.expected == expected && is_flipped(room, answers);
            return !is_wrong || has_trait(room, *fact.circumstance);
        });
    }

    const Function& function_;
    Call call_;
    Answers answers_;
    Answers expected_;
};

// Adds the kinds of sentence that it met to `kinds`.
void expect_true_claims(const Function& function, std::set<FactKind>& kinds) {
    const Report report = judge_function(function);
    if (report.verdict == Verdict::kAC) return;  // bugs can cancel out
    const bool passes_example = function(official_example()) == right_answer(official_example());
    EXPECT_EQ(report.example == ExampleResult::kPasses, passes_example);
    const ClaimChecker checker(function, report.counterexample.value());
    for (const std::vector<Fact>& facts : {report.diagnosis, report.warnings}) {
        for (const Fact& fact : facts) {
            EXPECT_TRUE(checker.is_true(fact))
                << Words()(fact) << to_text(to_places(report.counterexample->call));
            kinds.insert(fact.kind);
        }
    }
}

// Takes a pair's verdict from a table by offset and partitions, with a few entries flipped. The
// flips may apply only along one edge, or only in a crowded room.
Function random_wrong_function(Random& random) {
    using Entry = std::tuple<int, int, bool, bool>;
    const auto entry_of = [](const Room& room, Cell one, Cell other) {
        const Cell middle{(one.row + other.row) / 2, (one.column + other.column) / 2};
        const bool is_diagonal = one.row != other.row && one.column != other.column;
        const bool is_two_apart = distance(one, other) == 2;
        const Cell first = is_diagonal ? Cell{one.row, other.column} : middle;
        const Cell second = is_diagonal ? Cell{other.row, one.column} : middle;
        return Entry{other.row - one.row, other.column - one.column,
                     is_two_apart && at(room, first) == 'X',
                     is_two_apart && at(room, second) == 'X'};
    };
    std::set<Entry> flipped;
    for (int wanted = 1 + random.below(3); wanted > 0;) {
        const Cell one{0, 2};
        const Cell other{random.below(3), random.below(kSide)};
        if (distance(one, other) > 3 || (other.row == 0 && other.column <= one.column)) continue;
        flipped.insert(entry_of(uniform_room(random, kSide, kSide), one, other));
        --wanted;
    }
    const int limitation = random.below(6);
    return [=](const Places& places) {
        std::vector<int> answer;
        for (const Room& room : places) {
            const std::vector<Cell> people = cells_with(room, 'P');
            bool is_compliant = true;
            for (auto one = people.begin(); one != people.end(); ++one) {
                for (auto other = one + 1; other != people.end(); ++other) {
                    const bool is_spared = (limitation == 0 && one->row > 0) ||
                                           (limitation == 1 && other->column < kSide - 1) ||
                                           (limitation == 2 && people.size() < 3);
                    const bool flips = !is_spared && flipped.contains(entry_of(room, *one, *other));
                    if (pair_is_allowed(room, *one, *other) == flips) is_compliant = false;
                }
            }
            answer.push_back(is_compliant ? 1 : 0);
        }
        return answer;
    };
}

// Bugs in how the five answers are put together.
Function with_spoiled_list(const Function& function, int way) {
    return [=](const Places& places) {
        Answers answers = function(places);
        const bool has_neighbours = has(to_text(places), "PP");
        if (way == 0) std::ranges::reverse(answers);
        if (way == 1 && has_neighbours) answers.push_back(1);
        if (way == 2 && has_neighbours) answers.pop_back();
        if (way == 3) std::ranges::replace(answers, 0, 2);
        if (way == 4) std::erase(answers, 1);
        if (way == 5) answers[2] = 0;
        if (way == 6) answers.assign(kRoomsPerCall, 1);
        if (way == 7 && cells_with(places[0], 'P').size() > 2) answers.push_back(0);
        if (way == 8) answers.assign(kRoomsPerCall, 0);
        for (std::size_t i = 0; way == 9 && i < answers.size(); ++i) {
            if (cells_with(places[i], 'P').size() == 2) answers[i] = 1;
        }
        return answers;
    };
}
constexpr int kWaysToSpoil = 10;

// Wrong for a room wherever either is.
Function with_both_bugs(const Function& one, const Function& other) {
    return [=](const Places& places) {
        const Answers right = right_answer(places);
        Answers answers = one(places);
        const Answers others = other(places);
        for (std::size_t i = 0; i < std::min({right.size(), answers.size(), others.size()}); ++i) {
            if (answers[i] == right[i]) answers[i] = others[i];
        }
        return answers;
    };
}

TEST(Claims, HoldForOneBug) {
    std::set<FactKind> kinds;
    for (const Mistake& mistake : mistakes()) {
        SCOPED_TRACE(mistake.name);
        expect_true_claims(mistake.solve, kinds);
    }
    Random random(7);
    for (int i = 0; i < 60; ++i) expect_true_claims(random_wrong_function(random), kinds);
    for (int way = 0; way < kWaysToSpoil; ++way) {
        expect_true_claims(with_spoiled_list(right_answer<Places>, way), kinds);
    }
    for (auto kind = static_cast<int>(FactKind::kEmptyList);
         kind <= static_cast<int>(FactKind::kWrongBesideOthers); ++kind) {
        if (static_cast<FactKind>(kind) == FactKind::kVaries) continue;
        EXPECT_EQ(kinds.count(static_cast<FactKind>(kind)), 1U)
            << "no function gets FactKind " << kind;
    }
}

TEST(Claims, HoldForTwoBugs) {
    std::set<FactKind> kinds;
    Random random(8);
    for (int i = 0; i < 80; ++i) {
        const Mistake& one = mistakes()[random.below(mistakes().size())];
        const Mistake& other = mistakes()[random.below(mistakes().size())];
        SCOPED_TRACE(std::string(one.name) + " and " + std::string(other.name));
        expect_true_claims(with_both_bugs(one.solve, other.solve), kinds);
    }
    for (int i = 0; i < 40; ++i) {
        const Function one = random_wrong_function(random);
        expect_true_claims(with_both_bugs(one, random_wrong_function(random)), kinds);
        expect_true_claims(with_spoiled_list(one, i % kWaysToSpoil), kinds);
    }
    EXPECT_GT(kinds.size(), 12U);
}

}  // namespace
}  // namespace kit
