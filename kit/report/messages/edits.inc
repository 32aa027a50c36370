// The words for each kit::ChangeKind: English, then Korean. words.h explains the placeholders.
// They say what changed and where. The kit does not know why it helps.
KIT_MESSAGE(kReplaces, "On line {0}, `{1}` is now `{2}`.",
            "{0}번째 줄을 이렇게 바꾸세요: `{1}` → `{2}`.")
KIT_MESSAGE(kAddsBefore, "`{1}` is added before the statement on line {0}.",
            "{0}번째 줄 바로 위에 `{1}` 코드를 넣으세요.")
KIT_MESSAGE(kAddsAfter, "`{1}` is added after line {0}.",
            "{0}번째 줄 바로 아래에 `{1}` 코드를 넣으세요.")
KIT_MESSAGE(kMovesBefore, "`{1}` moves from line {0} to before the statement on line {2}.",
            "{0}번째 줄의 `{1}` 코드를 {2}번째 줄 바로 위로 옮기세요.")
KIT_MESSAGE(kMovesRewritten,
            "`{1}` moves from line {0} to before the statement on line {2}, as `{3}`.",
            "{0}번째 줄의 `{1}` 코드를 {2}번째 줄 바로 위로 옮기고 이렇게 바꾸세요: `{3}`.")
KIT_MESSAGE(kMovesAfter,
            "`{1}` moves from line {0} to after the statement that starts on line {2}.",
            "{0}번째 줄의 `{1}` 코드를 {2}번째 줄에서 시작하는 블록 바로 뒤로 옮기세요.")
KIT_MESSAGE(kRemoves, "`{1}` is removed from line {0}.", "{0}번째 줄의 `{1}` 코드를 지우세요.")
