// Why an input is refused, or how a doubtful one was read.
#pragma once

#include <cstddef>
#include <exception>
#include <optional>
#include <string>
#include <utility>

#include "common/finding.h"

namespace kit {

enum class Input {
    // files
    kMissing,
    kForbidden,
    kIsFolder,
    kUnreadable,
    kTooLarge,
    kZeroByte,
    kUnknownEncoding,
    kNotAFile,
    kNothingToJudge,
    kOtherLanguage,
    kNoSuchRoom,
    // brackets and comments
    kNoRoom,
    kOpenComment,
    kTooDeep,
    kClosesNothing,
    kWrongBracket,
    kEndsInRoom,
    kEndsEarly,
    kCodeIsNotRun,
    kBlankInBrackets,
    kRowStartsHere,
    kRowOrRoom,
    kOutsideRooms,
    kEndsAtComment,
    // cells and sizes
    kEmptyCell,
    kLoneCell,
    kEmptyString,
    kNoCells,
    kNotACell,
    kLookalike,
    kZeroForO,
    kNameOrCells,
    kZeroOrLabel,
    kCellsOrProse,
    kRowNotFive,
    kRaggedRow,
    kHeightNotFive,
    kOneRowOrSeveral,
    kLinesOrColumns,
    kRowsOrColumns,
    kColourCodes,
    // hints
    kLostCell,
    kLostRow,
    kLostRoom,
    kShapedLikeRoom,
    kLineShapedLikeRoom,
    kSetTitleOff,
    kPartRooms,
    kBlankEndsRoom,
    // notes
    kLettersAsRow,
    kNotCutIntoFives,
    kRowAsRoom,
    kCommentSkipped,
    kZerosSkipped,
    kLineAsRoom
};

struct Remark {
    std::string place;  // name, or name:line:column
    Finding<Input> what;
    std::optional<Input> hint = {};
    std::optional<std::size_t> offset = {};  // the same place, in bytes of UTF-8
};

// The user's fault.
struct InputError : std::exception {
    explicit InputError(Remark cause) : remark(std::move(cause)) {}
    Remark remark;
};

}  // namespace kit
