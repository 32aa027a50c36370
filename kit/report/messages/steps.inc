// The words for each kit::StepKind: English, then Korean. words.h explains the placeholders.
KIT_MESSAGE(kReads, "It reads {0}, which is {1}.", "{0} 칸을 읽습니다. 값은 {1}입니다.")
KIT_MESSAGE(kAnswers, "The answer is {0}.", "답은 {0}입니다.")
KIT_MESSAGE(kFindsPerson, "Scanning the room, it finds a person at {0}.",
            "대기실을 훑다가 {0}에서 응시자를 찾았습니다.")
KIT_MESSAGE(kScanEnds, "The scan ends with nobody found too close, so the answer is 1.",
            "끝까지 훑는 동안 위반을 찾지 못했으므로 답은 1입니다.")

// Case analysis
KIT_MESSAGE(kSideOutside, "Case 1, side by side: offset {0} is outside the room.",
            "경우 1, 바로 옆: {0} 방향은 대기실 밖입니다.")
KIT_MESSAGE(kSideNobody, "Case 1, side by side: offset {0} is {1}, and nobody sits there.",
            "경우 1, 바로 옆: {0} 방향의 {1} 칸에는 사람이 없습니다.")
KIT_MESSAGE(kSideFails,
            "Case 1, side by side: offset {0} is the person at {1}. That is never allowed, so the "
            "answer is 0.",
            "경우 1, 바로 옆: {0} 방향의 {1} 칸에 사람이 있습니다. 바로 옆은 무조건 위반이므로 "
            "답은 0입니다.")
KIT_MESSAGE(kStraightOutside, "Case 2, in a line: offset {0} is outside the room.",
            "경우 2, 일직선: {0} 방향은 대기실 밖입니다.")
KIT_MESSAGE(kStraightNobody, "Case 2, in a line: offset {0} is {1}, and nobody sits there.",
            "경우 2, 일직선: {0} 방향의 {1} 칸에는 사람이 없습니다.")
KIT_MESSAGE(
    kStraightBlocked,
    "Case 2, in a line: offset {0} is the person at {1}. The cell between, {2}, is a partition, so "
    "this pair passes.",
    "경우 2, 일직선: {0} 방향의 {1} 칸에 사람이 있지만, 사이의 {2} 칸이 파티션이라 괜찮습니다.")
KIT_MESSAGE(
    kStraightFails,
    "Case 2, in a line: offset {0} is the person at {1}. The cell between, {2}, is open, so the "
    "answer is 0.",
    "경우 2, 일직선: {0} 방향의 {1} 칸에 사람이 있고, 사이의 {2} 칸이 뚫려 있으므로 답은 0입니다.")
KIT_MESSAGE(kDiagonalOutside, "Case 3, diagonal: offset {0} is outside the room.",
            "경우 3, 대각선: {0} 방향은 대기실 밖입니다.")
KIT_MESSAGE(kDiagonalNobody, "Case 3, diagonal: offset {0} is {1}, and nobody sits there.",
            "경우 3, 대각선: {0} 방향의 {1} 칸에는 사람이 없습니다.")
KIT_MESSAGE(kDiagonalBlocked,
            "Case 3, diagonal: offset {0} is the person at {1}. Both corners, {2} and {3}, are "
            "partitions, so this pair passes.",
            "경우 3, 대각선: {0} 방향의 {1} 칸에 사람이 있지만, 사이의 {2}, {3} 칸이 모두 "
            "파티션이라 괜찮습니다.")
KIT_MESSAGE(kDiagonalFails,
            "Case 3, diagonal: offset {0} is the person at {1}. Both corners, {2} and {3}, must be "
            "partitions, but {4} is open, so the answer is 0.",
            "경우 3, 대각선: {0} 방향의 {1} 칸에 사람이 있습니다. 사이의 {2}, {3} 칸이 모두 "
            "파티션이어야 하는데 {4} 칸이 뚫려 있으므로 답은 0입니다.")

// Exclude-direction
KIT_MESSAGE(kFirstStepOutside, "First step {0}: that is outside the room.",
            "첫 번째 이동 {0}: 대기실 밖입니다.")
KIT_MESSAGE(kFirstStepWall, "First step {0}: {1} is a partition, so this direction ends.",
            "첫 번째 이동 {0}: {1} 칸이 파티션이라 이 방향은 여기서 끝납니다.")
KIT_MESSAGE(kFirstStepFails, "First step {0}: a person sits at {1}, so the answer is 0.",
            "첫 번째 이동 {0}: {1} 칸에 사람이 있으므로 답은 0입니다.")
KIT_MESSAGE(
    kFirstStepOpen,
    "First step {0}: {1} is an empty table, so it goes on from there. {2} leads straight back, and "
    "is left out.",
    "첫 번째 이동 {0}: {1} 칸이 빈 테이블이라 한 칸 더 갑니다. 되돌아가는 {2} 방향은 뺍니다.")
KIT_MESSAGE(kSecondStepOutside, "Second step {0}: that is outside the room.",
            "두 번째 이동 {0}: 대기실 밖입니다.")
KIT_MESSAGE(kSecondStepNobody, "Second step {0}: nobody sits at {1}.",
            "두 번째 이동 {0}: {1} 칸에는 사람이 없습니다.")
KIT_MESSAGE(
    kSecondStepFails,
    "Second step {0}: a person sits at {1}, two steps away through {2}, so the answer is 0.",
    "두 번째 이동 {0}: {2} 칸을 지나 {1} 칸의 사람을 만났으므로 답은 0입니다.")

// BFS
KIT_MESSAGE(kFreshStart,
            "A fresh start: `visited` is empty, and {0} goes into the queue at distance 0.",
            "새 탐색을 시작합니다. `visited`는 비어 있고, {0} 칸을 거리 0으로 큐에 넣습니다.")
KIT_MESSAGE(kStaleStart,
            "{0} goes into the queue, but `visited` was not cleared: the cells of earlier searches "
            "are still in it.",
            "{0} 칸을 큐에 넣습니다. 그런데 `visited`를 비우지 않아 앞사람이 방문한 칸이 그대로 "
            "남아 있습니다.")
KIT_MESSAGE(kExpands, "It takes {0}, at distance {1}, from the queue and looks at its neighbours.",
            "큐에서 {0} 칸(거리 {1})을 꺼내 상하좌우를 봅니다.")
KIT_MESSAGE(kNotExpanded, "It takes {0} from the queue. Distance {1} is not expanded.",
            "큐에서 {0} 칸을 꺼냅니다. 이미 거리가 {1}이므로 더 나아가지 않습니다.")
KIT_MESSAGE(kAlreadyVisited, "{0} is already visited, so it is skipped.",
            "{0} 칸은 이미 방문했으므로 건너뜁니다.")
KIT_MESSAGE(kVisitedByAnother,
            "{0} is skipped as visited, but it was the search from {1} that visited it. This "
            "person never gets there.",
            "{0} 칸은 방문한 칸이라며 건너뜁니다. 하지만 앞사람 {1}의 탐색 때 방문한 칸이고, 이번 "
            "응시자는 가 보지도 못했습니다.")
KIT_MESSAGE(kWall, "{0} is a partition: X is a wall.",
            "{0} 칸은 파티션입니다. X는 벽이라 지나갈 수 없습니다.")
KIT_MESSAGE(kQueued, "{0} is an empty table. It is marked visited and queued at distance {1}.",
            "{0} 칸은 빈 테이블입니다. 방문 처리하고 큐에 넣습니다(거리 {1}).")
KIT_MESSAGE(kMeetsPerson, "It meets the person at {0}, at distance {1}, so the answer is 0.",
            "거리 {1}인 {0} 칸에서 사람을 만났으므로 답은 0입니다.")
KIT_MESSAGE(kQueueEmpty, "The queue is empty: the search from {0} met nobody.",
            "큐가 비었습니다. {0}에서 시작한 탐색은 아무도 만나지 않았습니다.")
KIT_MESSAGE(kMissedPair,
            "It returns 1, which is wrong: {0} and {1} are too close. Cells that earlier searches "
            "left in `visited` kept the two from meeting.",
            "1을 반환하지만 오답입니다. {0}, {1}의 두 사람은 위반인데, 앞선 탐색이 `visited`에 "
            "남긴 칸에 막혀 서로 만나지 못했습니다.")

// Neighbour counting
KIT_MESSAGE(kSkipsPartition, "{0} is a partition, which joins nobody, so it is skipped.",
            "{0} 칸은 파티션이라 셀 필요가 없습니다.")
KIT_MESSAGE(kCounts, "People on {0} and its four neighbours: {1}. That is fewer than two.",
            "{0} 칸과 그 상하좌우에 있는 사람은 {1}명입니다. 두 명이 안 되니 괜찮습니다.")
KIT_MESSAGE(
    kCountsTooMany,
    "People on {0} and its four neighbours: {1}, at {2}. This open cell joins them, so the answer "
    "is 0.",
    "{0} 칸과 그 상하좌우에 사람이 {1}명 있습니다: {2}. 이 칸으로 서로 이어지므로 답은 0입니다.")
KIT_MESSAGE(kNoCellCrowded, "No open cell has two people on or beside it, so the answer is 1.",
            "두 명 이상인 칸이 하나도 없으므로 답은 1입니다.")

// Bitboard
KIT_MESSAGE(kLoadsRow,
            "It loads row {0}, {1}, all at once: each P into `people`, each P and O into `open`.",
            "{0}행({1})을 한 번에 읽습니다. P는 `people`에, P와 O는 `open`에 넣습니다.")
KIT_MESSAGE(kShiftsDown,
            "Shifting `people` down a row gives `above`: the cells with a person above them.",
            "`people`을 한 칸 아래로 밀면 `above`, 즉 바로 위에 사람이 있는 칸이 됩니다.")
KIT_MESSAGE(kShiftsUp,
            "Shifting `people` up a row gives `below`: the cells with a person below them.",
            "`people`을 한 칸 위로 밀면 `below`, 즉 바로 아래에 사람이 있는 칸이 됩니다.")
KIT_MESSAGE(kShiftsRight,
            "Shifting `people` right gives `left`: the cells with a person on their left.",
            "`people`을 오른쪽으로 밀면 `left`, 즉 왼쪽에 사람이 있는 칸이 됩니다.")
KIT_MESSAGE(kShiftsLeft,
            "Shifting `people` left gives `right`: the cells with a person on their right.",
            "`people`을 왼쪽으로 밀면 `right`, 즉 오른쪽에 사람이 있는 칸이 됩니다.")
KIT_MESSAGE(kMaskSideBySide,
            "`side_by_side` is `people & (above | below | left | right)`: people with a person "
            "beside them.",
            "`side_by_side`는 `people & (above | below | left | right)`, 즉 바로 옆에도 사람이 "
            "있는 자리입니다.")
KIT_MESSAGE(
    kMaskStraight,
    "`straight` is `(above & below) | (left & right)`: cells between two people in a line.",
    "`straight`는 `(above & below) | (left & right)`, 즉 일직선으로 앉은 두 사람 사이의 칸입니다.")
KIT_MESSAGE(
    kMaskDiagonal,
    "`diagonal` is `(above | below) & (left | right)`: the corners between two people on a "
    "diagonal.",
    "`diagonal`은 `(above | below) & (left | right)`, 즉 대각선으로 앉은 두 사람 사이의 칸입니다.")
KIT_MESSAGE(kMaskEmpty,
            "Joining the three and keeping only `open` cells leaves nothing, so the answer is 1.",
            "셋을 합친 뒤 `open`인 칸만 남기면 아무것도 없으므로 답은 1입니다.")
KIT_MESSAGE(kMaskNotEmpty,
            "Joining the three and keeping only `open` cells leaves {0}, so the answer is 0.",
            "셋을 합친 뒤 `open`인 칸만 남기면 위반 칸이 나오므로 답은 0입니다: {0}")
