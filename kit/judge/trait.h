// What can be said of a room with two people. report/messages/traits.inc has the words for each.
#pragma once

namespace kit {

enum class Trait {
    // Kinds of pair that break the rule. Of two that say the same, the earlier is preferred.
    kTooClose,
    kTwoSteps,
    kSideBySide,
    kTwoApart,
    kDiagonal,
    kInLine,
    kInRow,
    kInColumn,
    kSideBySideInRow,
    kSideBySideInColumn,
    kTwoApartInRow,
    kTwoApartInColumn,
    kFalling,
    kRising,
    kNoCornerBlocked,
    kOneCornerBlocked,
    kUpperBlocked,
    kLowerBlocked,
    kFallingOneBlocked,
    kRisingOneBlocked,
    kFallingUpperBlocked,
    kFallingLowerBlocked,
    kRisingUpperBlocked,
    kRisingLowerBlocked,
    // Kinds of pair that keep it.
    kSeparated,
    kSeparatedInLine,
    kSeparatedInRow,
    kSeparatedInColumn,
    kSeparatedOnDiagonal,
    kThreeSteps,
    kFarApart,
    // Circumstances.
    kFirstRow,
    kFirstColumn,
    kLastRow,
    kLastColumn,
    kFirstRowOrColumn,
    kLastRowOrColumn,
    kOnEdge,
    kWithPartitions,
    kLastRoom,
    kLaterRoom,
    kEarlierRoom
};

constexpr Trait kFirstCircumstance = Trait::kFirstRow;

}  // namespace kit
