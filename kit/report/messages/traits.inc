// The words for each kit::Trait: English, then Korean. A kind of pair follows "every pair" in
// English, and comes before "경우" in Korean. A circumstance follows "only when", and comes before
// "만".
KIT_MESSAGE(kTooClose, "that break the rule", "거리두기를 어긴")
KIT_MESSAGE(kTwoSteps, "two steps apart", "거리가 2인")
KIT_MESSAGE(kSideBySide, "side by side", "바로 옆에 앉은")
KIT_MESSAGE(kTwoApart, "two apart in a row or column", "일직선으로 두 칸 떨어진")
KIT_MESSAGE(kDiagonal, "on a diagonal", "대각선으로 앉은")
KIT_MESSAGE(kInLine, "in one row or column", "같은 행이나 열에 앉은")
KIT_MESSAGE(kInRow, "in one row", "같은 행에 앉은")
KIT_MESSAGE(kInColumn, "in one column", "같은 열에 앉은")
KIT_MESSAGE(kSideBySideInRow, "side by side in a row", "좌우로 붙어 앉은")
KIT_MESSAGE(kSideBySideInColumn, "directly above each other", "위아래로 붙어 앉은")
KIT_MESSAGE(kTwoApartInRow, "two apart in a row", "가로로 두 칸 떨어진")
KIT_MESSAGE(kTwoApartInColumn, "two apart in a column", "세로로 두 칸 떨어진")
KIT_MESSAGE(kFalling, "on a `\\` diagonal", "`\\` 대각선으로 앉은")
KIT_MESSAGE(kRising, "on a `/` diagonal", "`/` 대각선으로 앉은")
KIT_MESSAGE(kNoCornerBlocked, "on a diagonal with no partition between them",
            "대각선으로 앉았고 사이에 파티션이 없는")
KIT_MESSAGE(kOneCornerBlocked, "on a diagonal with just one partition between them",
            "대각선으로 앉았고 사이에 파티션이 하나만 있는")
KIT_MESSAGE(kUpperBlocked, "on a diagonal with one partition, in the upper corner",
            "대각선으로 앉았고 사이의 위쪽 칸만 파티션인")
KIT_MESSAGE(kLowerBlocked, "on a diagonal with one partition, in the lower corner",
            "대각선으로 앉았고 사이의 아래쪽 칸만 파티션인")
KIT_MESSAGE(kFallingOneBlocked, "on a `\\` diagonal with one partition between them",
            "`\\` 대각선으로 앉았고 사이에 파티션이 하나만 있는")
KIT_MESSAGE(kRisingOneBlocked, "on a `/` diagonal with one partition between them",
            "`/` 대각선으로 앉았고 사이에 파티션이 하나만 있는")
KIT_MESSAGE(kFallingUpperBlocked, "on a `\\` diagonal with one partition, in the upper corner",
            "`\\` 대각선으로 앉았고 사이의 위쪽 칸만 파티션인")
KIT_MESSAGE(kFallingLowerBlocked, "on a `\\` diagonal with one partition, in the lower corner",
            "`\\` 대각선으로 앉았고 사이의 아래쪽 칸만 파티션인")
KIT_MESSAGE(kRisingUpperBlocked, "on a `/` diagonal with one partition, in the upper corner",
            "`/` 대각선으로 앉았고 사이의 위쪽 칸만 파티션인")
KIT_MESSAGE(kRisingLowerBlocked, "on a `/` diagonal with one partition, in the lower corner",
            "`/` 대각선으로 앉았고 사이의 아래쪽 칸만 파티션인")

KIT_MESSAGE(kSeparated, "at distance 2 with partitions between them",
            "거리가 2이고 사이가 파티션으로 막힌")
KIT_MESSAGE(kSeparatedInLine, "in a line with a partition between them",
            "일직선으로 앉았고 사이에 파티션이 있는")
KIT_MESSAGE(kSeparatedInRow, "in a row with a partition between them",
            "가로로 앉았고 사이에 파티션이 있는")
KIT_MESSAGE(kSeparatedInColumn, "in a column with a partition between them",
            "세로로 앉았고 사이에 파티션이 있는")
KIT_MESSAGE(kSeparatedOnDiagonal, "on a diagonal with two partitions between them",
            "대각선으로 앉았고 사이의 두 칸이 모두 파티션인")
KIT_MESSAGE(kThreeSteps, "at distance 3", "거리가 3인")
KIT_MESSAGE(kFarApart, "at distance 3 or more", "거리가 3 이상인")

KIT_MESSAGE(kFirstRow, "somebody is in the first row", "첫 행에 응시자가 있을 때")
KIT_MESSAGE(kFirstColumn, "somebody is in the first column", "첫 열에 응시자가 있을 때")
KIT_MESSAGE(kLastRow, "somebody is in the last row", "마지막 행에 응시자가 있을 때")
KIT_MESSAGE(kLastColumn, "somebody is in the last column", "마지막 열에 응시자가 있을 때")
KIT_MESSAGE(kFirstRowOrColumn, "somebody is in the first row or column",
            "첫 행이나 첫 열에 응시자가 있을 때")
KIT_MESSAGE(kLastRowOrColumn, "somebody is in the last row or column",
            "마지막 행이나 마지막 열에 응시자가 있을 때")
KIT_MESSAGE(kOnEdge, "somebody is at the edge of the room", "가장자리에 응시자가 있을 때")
KIT_MESSAGE(kWithPartitions, "the room has a partition", "대기실에 파티션이 있을 때")
KIT_MESSAGE(kLastRoom, "the room is the last of the five", "마지막 대기실일 때")
KIT_MESSAGE(kLaterRoom, "the room is not the first of the five", "첫 번째 대기실이 아닐 때")
KIT_MESSAGE(kEarlierRoom, "the room is not the last of the five", "마지막 대기실이 아닐 때")
