// What the judge can find out about a submission.
#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "common/finding.h"
#include "judge/trait.h"

namespace kit {

enum class FactKind {
    // building
    kSyntaxError,
    kLinkError,
    kCompilerLimit,
    kNoSolution,
    kNearlySolution,
    kRebound,
    kExported,
    kNeedsConstructor,
    kTakenForCpp,
    kTakenForCppRename,
    kMissingHeader,
    kFailsWithHeader,
    kPassesWithHeader,
    kCompilesAsCpp17,
    kNeedsCpp23,
    kConflictsWithStd,
    kOutsideClass,
    // running
    kException,
    kMisspeltName,
    kMissingModule,
    kMissingImport,
    kStackOverflow,
    kOutOfMemory,
    kTooMuchOutput,
    kTimeLimit,
    kSignal,
    kExit,
    kTopLevelLine,
    kOwnCallLine,
    kDeleteTestLine,
    kDeleteTestCode,
    kSanitizer,
    kStringIndex,
    kVectorIndex,
    kBuildsDisagree,
    kFinishesOnlyOptimized,
    kUnsetVariable,
    kNamedUnsetVariable,
    kMaybeUnset,
    kCompilerWarning,
    // the counterexample
    kNotAList,
    kEmptyList,
    kListTooShort,
    kListTooLong,
    kNeitherZeroNorOne,
    kAlwaysAnswers,
    kMissesPair,
    kFalseAlarm,
    kVaries,
    kOnEmptyRooms,
    // the simplest kind of input that it gets wrong
    kRejectsNobody,
    kEmptyRoomsDiffer,
    kRejectsOnePerson,
    kMissesAll,
    kFindsOnlySideBySide,
    kMissesEvery,
    kMissesSome,
    kMissesOnlyWhen,
    kRejectsEvery,
    kRejectsSome,
    kRejectsOnlyWhen,
    kOnlyForPairs,
    kMissesAmongMore,
    kRejectsAmongMore,
    kOnlyWithMorePeople,
    kMisplacesAnswer,
    kWrongBesideOthers,
    // why no edit is tried
    kNoEditForCE,
    kNoEditIfVaries,
    kNoEditForImport,
    // warnings
    kClassOnly,
    kOwnMain,
    kPackageLine,
    kClassName,
    kOtherPublicClass,
    kPrivateMethod,
    kNoClass,
    kNewerThanJava14,
    kNewerThanNode24,
    kOlderJdk,
    kDefinedAgain,
    kPrints,
    kKeepsState,
    kAlsoFails,
    kMemsetOnObject,
    kSlow,
    kNotMinimal,
    kChecksSkipped,
    kNoAsan,
    kNoSanitizers,
    kChecksCutShort
};

struct Fact : Finding<FactKind> {
    Fact(FactKind which, Details values = {}, std::optional<int> at_line = {})
        : Finding(which, std::move(values)), line(at_line) {}

    bool operator==(const Fact&) const = default;

    std::optional<int> line;  // in the user's file
    // For a fact about rooms with two people. They take the place of its details.
    std::vector<Trait> pairs;
    std::optional<Trait> circumstance;
};

bool has_fact(const std::vector<Fact>& facts, FactKind kind);

// Unless there is one of the same kind and line.
void add_once(std::vector<Fact>& facts, const Fact& fact);

bool has_sanitizer_error(const std::vector<Fact>& facts);

// A misspelt name, or a missing import or module.
bool has_unresolved_name(const std::vector<Fact>& facts);

}  // namespace kit
