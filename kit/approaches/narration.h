// What an algorithm is thinking, step by step. The solution files have no hooks, so a narrator
// replays each algorithm, and a test holds its reads and its answer to the real file's.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "approaches/tracing.h"
#include "common/finding.h"

namespace kit {

enum class StepKind {
    kReads,
    kAnswers,
    kFindsPerson,
    kScanEnds,
    // Case analysis
    kSideOutside,
    kSideNobody,
    kSideFails,
    kStraightOutside,
    kStraightNobody,
    kStraightBlocked,
    kStraightFails,
    kDiagonalOutside,
    kDiagonalNobody,
    kDiagonalBlocked,
    kDiagonalFails,
    // Exclude-direction
    kFirstStepOutside,
    kFirstStepWall,
    kFirstStepFails,
    kFirstStepOpen,
    kSecondStepOutside,
    kSecondStepNobody,
    kSecondStepFails,
    // BFS
    kFreshStart,
    kStaleStart,
    kExpands,
    kNotExpanded,
    kAlreadyVisited,
    kVisitedByAnother,
    kWall,
    kQueued,
    kMeetsPerson,
    kQueueEmpty,
    kMissedPair,
    // Neighbour counting
    kSkipsPartition,
    kCounts,
    kCountsTooMany,
    kNoCellCrowded,
    // Bitboard
    kLoadsRow,
    kShiftsDown,
    kShiftsUp,
    kShiftsRight,
    kShiftsLeft,
    kMaskSideBySide,
    kMaskStraight,
    kMaskDiagonal,
    kMaskEmpty,
    kMaskNotEmpty,
};

struct Label {
    Cell cell;
    int number;  // a distance, or a count of people
};

struct Move {
    Cell from;
    Cell to;
};

struct Mask {
    std::string_view name;  // the variable's, in the file
    std::vector<Cell> cells;
};

// What to draw at one moment.
struct Scene {
    std::optional<Cell> person;   // who is being checked
    std::vector<Cell> focus;      // what this step is about
    std::vector<Cell> offenders;  // where the rule is found broken
    std::vector<Label> labels;
    std::vector<Cell> stale;  // still visited from an earlier person's search
    std::optional<std::vector<Label>> queue;
    std::vector<Move> moves;
    std::optional<Move> left_out;
    std::vector<Mask> masks;
};

struct Step {
    Finding<StepKind> what;
    std::string_view code;  // a part of the file's line that does it
    std::vector<Cell> reads;
    Scene scene;
    bool is_milestone = false;  // a terminal draws only these
};

struct Narration {
    std::vector<Step> steps;
    bool compliant = true;
};

// An approach with no narrator gets a step for each read.
Narration narrate(const TracedApproach& approach, const Room& room, int distance);

// alt_solutions/mistakes/shared_visited_marks.cpp
Narration narrate_shared_visited(const Room& room);

}  // namespace kit
