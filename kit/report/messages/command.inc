// Each kit::Message of the command: English, then Korean. words.h explains the placeholders.
KIT_MESSAGE(kHelp, R"(Answers, explains and judges Programmers #81302 (거리두기 확인하기).

  distancing solve   [FILE|-]... [--with NAME] [--any-size] [--distance K]
  distancing explain [FILE|-]... [the same flags] [--room N] [--trace]
  distancing judge   FILE|FOLDER... [--fix] [--on ROOMS] [--json]
                     [--time-limit SECONDS] [--seed N]

solve prints the answer for the rooms in each file or quoted text, or on standard
input: a literal, a grid or a table. explain draws them and says why.
judge looks for a counterexample to your C++, Python, Java or JavaScript file;
it runs that code with your user's permissions and is no sandbox.

  --with NAME           an approach, such as:
    {0}
  --any-size            allow rooms that are not 5x5
  --distance K          people at most K steps apart break the rule (default 2)
  --room N              explain only the Nth room
  --trace               compare the approaches; with --with, tell each step
  --fix                 find your faulty line, by running edited copies
  --on ROOMS            run on just these rooms: a file, -, or the text itself
  --json                print one JSON object for each file
  --time-limit SECONDS  for one call (default 10)
  --seed N              for the rooms that are tried (default 1)
  --lang en|ko          the language of messages (default: the locale's)
  --help, --version

Exit status: 0 done or accepted, 1 not accepted, 2 bad usage or input,
3 the tool could not work.)",
            R"(프로그래머스 #81302 (거리두기 확인하기)를 풀고, 설명하고, 채점합니다.

  distancing solve   [파일|-]... [--with 이름] [--any-size] [--distance K]
  distancing explain [파일|-]... [위와 같은 옵션] [--room N] [--trace]
  distancing judge   파일|폴더... [--fix] [--on 대기실] [--json]
                     [--time-limit 초] [--seed N]

solve는 파일, 표준 입력, 따옴표로 묶은 인자에서 대기실을 읽어 답을 출력합니다.
배열, 격자, 표를 모두 읽습니다. explain은 대기실을 그리고 이유를 설명합니다.
judge는 C++, Python, Java, JavaScript 코드의 반례를 찾습니다. 넘긴 코드는
샌드박스 없이 내 계정 권한으로 실행되니 믿을 수 있는 파일만 넘기세요.

  --with 이름           풀이 이름. 예:
    {0}
  --any-size            5x5가 아닌 대기실도 허용
  --distance K          K칸 이내의 응시자를 위반으로 봄 (기본 2)
  --room N              N번 대기실만 설명
  --trace               풀이들을 비교. --with와 함께 쓰면 한 단계씩 설명
  --fix                 조금씩 고친 복사본을 실행해 보며 틀린 줄을 찾음
  --on 대기실           이 대기실로만 실행: 파일, -, 또는 대기실 문자열
  --json                파일마다 JSON 객체 하나를 출력
  --time-limit 초       호출 한 번의 제한 시간 (기본 10)
  --seed N              시험할 대기실을 고르는 시드 (기본 1)
  --lang en|ko          메시지의 언어 (기본: 로케일을 따름)
  --help, --version

종료 코드: 0 완료 또는 통과, 1 통과하지 못함, 2 잘못된 사용법이나 입력,
3 도구 자체의 오류.)")
KIT_MESSAGE(kTryHelp, "Try `distancing --help`.", "사용법은 `distancing --help`로 볼 수 있습니다.")
KIT_MESSAGE(kNoCommand, "name a command: solve, explain or judge",
            "solve, explain, judge 중 하나를 적어 주세요")
KIT_MESSAGE(kUnknownCommand, "unknown command '{0}'; use solve, explain or judge",
            "'{0}' 명령은 없습니다. solve, explain, judge 중 하나를 쓰세요")
KIT_MESSAGE(kUnknownFlag, "unknown flag '{0}'", "'{0}' 옵션은 없습니다")
KIT_MESSAGE(kNeedsValue, "{0} needs a value", "{0} 옵션에는 값이 필요합니다")
KIT_MESSAGE(kFlagNotTaken, "{0} does not take --{1}", "{0} 명령에는 --{1} 옵션을 쓸 수 없습니다")
KIT_MESSAGE(kBadNumber, "{0} takes a whole number from {1} to {2}, not '{3}'",
            "{0} 옵션의 값은 {1}부터 {2}까지의 정수여야 합니다(받은 값: '{3}')")
KIT_MESSAGE(kBadSeconds, "--time-limit takes seconds, above 0 and up to 86400, not '{0}'",
            "--time-limit 옵션의 값은 0초 초과 86400초 이하여야 합니다(받은 값: '{0}')")
KIT_MESSAGE(kBadLang, "--lang takes en or ko, not '{0}'",
            "--lang 옵션의 값은 en 또는 ko여야 합니다(받은 값: '{0}')")
KIT_MESSAGE(kNotTraced, "{0} cannot be traced yet; kit/CONTRIBUTING.md says what that takes",
            "{0} 풀이는 아직 --trace로 볼 수 없습니다. 방법은 kit/CONTRIBUTING.md에 있습니다")
KIT_MESSAGE(kNoApproach, "no approach is named '{0}'; there are {1}",
            "'{0}' 풀이는 없습니다. 고를 수 있는 풀이: {1}")
KIT_MESSAGE(kOnlyFiveByFive, "{0} handles only 5x5 rooms; use --with bfs",
            "{0} 풀이는 5x5 대기실만 다룹니다. --with bfs를 쓰세요")
KIT_MESSAGE(kOnlyDistanceTwo, "{0} handles only distance 2; use --with bfs",
            "{0} 풀이는 거리 2만 다룹니다. --with bfs를 쓰세요")
KIT_MESSAGE(kNeedsFile, "judge needs a file or a folder",
            "judge 명령에는 파일이나 폴더가 필요합니다")
KIT_MESSAGE(kFixWithOn, "--fix cannot be used with --on, since an edit must pass the full search",
            "--fix는 전체 검사를 거쳐야 하므로 --on과 함께 쓸 수 없습니다")
KIT_MESSAGE(kWaiting, "Waiting for rooms: paste them, then press Enter and Ctrl-D.",
            "대기실을 붙여 넣은 뒤 Enter와 Ctrl-D를 누르세요.")
KIT_MESSAGE(kCauseAndHint, "{0}; {1}", "{0}. {1}")
KIT_MESSAGE(kForOtherSizes, "{0} (for other sizes, solve and explain take --any-size)",
            "{0} (다른 크기는 solve와 explain에 --any-size를 붙이세요)")
KIT_MESSAGE(kUnexpected, "an unexpected error stopped the tool: {0}",
            "예상하지 못한 오류로 중단했습니다: {0}")

KIT_MESSAGE(kRoom, "Room {0}", "{0}번 대기실")
KIT_MESSAGE(kComplies, "1, keeps the rule", "1, 거리두기를 지킴")
KIT_MESSAGE(kBreaksRule, "0, breaks the rule", "0, 거리두기를 지키지 않음")
KIT_MESSAGE(kTooLargeToDraw, "({0}x{1}, too large to draw)", "({0}x{1}, 너무 커서 그리지 않음)")
KIT_MESSAGE(kPairsMarked, "Too close: {0#pair}, marked [P], with * on the open path.",
            "거리두기를 어긴 {0#}쌍을 [P]로, 그 사이의 빈 테이블을 *로 표시했습니다.")
KIT_MESSAGE(kPairs, "Too close: {0#pair}.", "거리두기를 어긴 응시자가 {0#}쌍 있습니다.")
KIT_MESSAGE(kAtLeastPairs, "Too close: at least {0#pair}.",
            "거리두기를 어긴 응시자가 적어도 {0#}쌍 있습니다.")
KIT_MESSAGE(kOnlyFirstPairs, "Only the first {0} are listed.", "처음 {0}쌍만 적었습니다.")
KIT_MESSAGE(kSideBySide, "{0} and {1} are side by side", "{0}, {1}의 두 사람이 바로 붙어 있습니다")
KIT_MESSAGE(kStepsApart, "{0} and {1} are {2} steps apart, through {3}",
            "{0}, {1}의 두 사람은 거리가 {2}이고, 사이의 {3} 칸이 뚫려 있습니다")
KIT_MESSAGE(kNoneNeeded, "Nobody is too close, even if any one partition is taken away.",
            "모두 거리두기를 지켰습니다. 파티션을 어느 하나 치워도 마찬가지입니다.")
KIT_MESSAGE(kNobodyClose, "Nobody is too close.", "모두 거리두기를 지켰습니다.")
KIT_MESSAGE(kNobodyThere, "There is nobody in this room.", "이 대기실에는 응시자가 없습니다.")
KIT_MESSAGE(kNeededMarked, "Each <X> keeps two people apart: take one away and the answer is 0.",
            "<X>는 응시자 사이를 막는 파티션입니다. 하나만 치워도 답이 0이 됩니다.")

KIT_MESSAGE(kTraceLegend, "(P) is the person being checked, and [P] breaks the rule.",
            "(P)는 검사 중인 응시자, [P]는 위반입니다.")
KIT_MESSAGE(kLegendDistances, "A number is the distance of a visited cell.",
            "숫자는 방문한 칸까지의 거리입니다.")
KIT_MESSAGE(kLegendCounts, "A number counts the people on and beside a cell.",
            "숫자는 그 칸과 상하좌우에 있는 사람 수입니다.")
KIT_MESSAGE(kLegendSteps,
            "1 and 2 are the first and second steps, and -P- is the way back, left out.",
            "1과 2는 첫 번째와 두 번째 이동이고, -P-는 제외한 방향입니다.")
KIT_MESSAGE(kQueue, "queue: {0}", "큐: {0}")
KIT_MESSAGE(kHowOftenRead, "How often each cell was read, the search for people included:",
            "각 칸을 읽은 횟수(응시자를 찾으며 읽은 것 포함):")
KIT_MESSAGE(kReadsOfCells, "{0#read} of {1#different cell}", "{1#}칸을 총 {0#}번 읽음")

KIT_MESSAGE(kAccepted, "no fault in {0#room}", "대기실 {0#}개를 모두 맞힘")
KIT_MESSAGE(kRightButRefused, "right answers in {0#room}, but it cannot be submitted as it is",
            "대기실 {0#}개를 모두 맞혔지만, 이대로는 제출할 수 없음")
KIT_MESSAGE(kGivenRoomsRight, "right on the given rooms; no others were tried",
            "입력한 대기실은 맞힘(다른 대기실은 채점하지 않음)")
KIT_MESSAGE(kGivenRoomsFail, "fails on the given rooms", "입력한 대기실에서 문제가 나옴")
KIT_MESSAGE(kGivenRoomsNotRun, "could not be run on the given rooms",
            "입력한 대기실로 실행하지 못함")
KIT_MESSAGE(kWithoutTestLine, "Without its test code (line {0})",
            "테스트 코드({0}번째 줄)를 뺀 결과")
KIT_MESSAGE(kWithoutTestLines, "Without its test code (lines {0})",
            "테스트 코드({0}번째 줄)를 뺀 결과")
KIT_MESSAGE(kWhileLoading,
            "That was while the file was loading, before the judge called solution, so the file "
            "cannot pass as it is.",
            "채점을 시작하기 전, 함수 밖에 있는 코드를 실행하다가 오류가 났습니다. 이대로 제출하면 "
            "통과할 수 없습니다.")
KIT_MESSAGE(kRemoveTestLine, "Line {0} only tests your code: delete that line before you submit.",
            "{0}번째 줄은 테스트용 코드입니다. 이 줄을 지우고 제출하세요.")
KIT_MESSAGE(kRemoveTestLines,
            "Lines {0} only test your code: delete those lines before you submit.",
            "{0}번째 줄은 테스트용 코드입니다. 모두 지우고 제출하세요.")
KIT_MESSAGE(kPassesExample, "It passes the official example, but not every input.",
            "입출력 예는 통과하지만, 틀리는 입력이 있습니다.")
KIT_MESSAGE(kFailsExample, "It fails the official example too.", "입출력 예도 통과하지 못합니다.")
KIT_MESSAGE(
    kChecksFailOnExample,
    "Its answer to the official example is right, but a build with sanitizers fails "
    "there too.",
    "입출력 예의 답은 맞지만, 새니타이저(sanitizer)를 켜면 입출력 예에서도 문제가 나옵니다.")
KIT_MESSAGE(kWarning, "Warning: {0}", "주의: {0}")
KIT_MESSAGE(kAtLine, "Line {0}: {1}", "{0}번째 줄: {1}")
KIT_MESSAGE(kFix, "Fix: {0}", "고치는 법: {0}")
KIT_MESSAGE(kRoomMisjudged, "Room {0}: expected {1}, returned {2}",
            "{0}번 대기실: 기댓값 {1}, 결괏값 {2}")
KIT_MESSAGE(kCountsFromOne, "Rows and columns count from 1 here: (1,1) is [0][0] in your code.",
            "행과 열은 1부터 셉니다. (1,1)이 코드에서는 [0][0]입니다.")
KIT_MESSAGE(kPrinted, "It printed:", "코드가 출력한 내용:")
KIT_MESSAGE(kPrintedWhileLoading,
            "While the file was loading, it printed:", "파일을 불러오는 동안 출력한 내용:")
KIT_MESSAGE(kPaste, "Paste into \"테스트 케이스 추가하기\" on Programmers:",
            "프로그래머스의 \"테스트 케이스 추가하기\"에 붙여 넣을 반례:")
KIT_MESSAGE(kCall, "Call {0}: {1}", "{0}번째 호출: {1}")
KIT_MESSAGE(kExpected, "expected", "기댓값")
KIT_MESSAGE(kReturned, "returned", "결괏값")
KIT_MESSAGE(kProgress, "Judging: {0} of {1} done", "채점 중: {1}개 중 {0}개 완료")
KIT_MESSAGE(kWarnings, "({0#warning})", "(주의 {0#}건)")
KIT_MESSAGE(kEitherPair, "{0} or {1}", "{0} 경우와 {1}")
KIT_MESSAGE(kCanMissAPair, "It can miss two people who are too close.",
            "거리두기를 어긴 두 사람을 놓치는 경우가 있습니다.")
KIT_MESSAGE(kRejectsCompliantRoom, "It can return 0 for a room in which nobody is too close.",
            "거리두기를 지킨 대기실에 0을 반환하는 경우가 있습니다.")
KIT_MESSAGE(kOneAnswer, "It answered {0} for each of {1#test room}.",
            "테스트용 대기실 {1#}개에 모두 {0}만 반환했습니다.")
KIT_MESSAGE(kResultVaries, "Its result varies from run to run.", "실행할 때마다 결과가 달라집니다.")
KIT_MESSAGE(kDependsOnOtherRooms,
            "One room is right alone in a call, and wrong beside other rooms.",
            "따로 넣으면 맞히는 대기실을 다른 대기실과 함께 넣으면 틀리는 경우가 있습니다.")
KIT_MESSAGE(kFilesBySymptom, "Files that fail in the same way:", "같은 증상의 파일 수:")
KIT_MESSAGE(kTimesIn, "Time for one call, among the accepted {0} files:",
            "통과한 {0} 파일의 호출 한 번당 실행 시간:")
KIT_MESSAGE(kSkippedNotAFile, "skipped: a broken link, or not a regular file",
            "건너뜀: 깨진 링크이거나 일반 파일이 아님")
KIT_MESSAGE(kSkippedUnreadable, "skipped: no permission to read it", "건너뜀: 읽을 권한이 없음")
KIT_MESSAGE(kSkippedLanguage, "skipped: not C++, Python, Java or JavaScript",
            "건너뜀: C++, Python, Java, JavaScript가 아님")
KIT_MESSAGE(kSkippedExtension,
            "skipped: it mentions solution, but its name does not end in .cpp, .py, .java or .js",
            "건너뜀: solution이 들어 있지만 확장자가 .cpp, .py, .java, .js가 아님")
KIT_MESSAGE(kSkippedNoSolution, "skipped: no solution function", "건너뜀: solution 함수가 없음")
KIT_MESSAGE(kTotals, "{0#file}: {1}.", "파일 {0#}개: {1}.")
KIT_MESSAGE(kTotalsWithoutTests, "Without their test code: {0}.", "테스트 코드를 빼면 {0}.")
KIT_MESSAGE(kJudgeAlone, "Judge a file alone to see its counterexample and warnings.",
            "반례와 주의 사항은 파일을 하나씩 채점하면 볼 수 있습니다.")
KIT_MESSAGE(kTryFix, "To look for the faulty line in your own code, run again with --fix.",
            "내 코드의 어느 줄이 문제인지 찾아보려면 --fix를 붙여 다시 실행하세요.")
KIT_MESSAGE(kEditFound, "One small edit makes it pass:", "이렇게 고치면 통과합니다:")
KIT_MESSAGE(kEditPasses,
            "With this edit the judge finds no fault in {0#room}. That is a test and not a proof, "
            "so make sure that you can explain the edit.",
            "고친 코드는 대기실 {0#}개를 모두 맞혔습니다. 증명은 아니니, 왜 이렇게 고치면 되는지 "
            "직접 확인해 보세요.")
KIT_MESSAGE(kFileUnchanged, "Your file has not been changed.", "원본 파일은 바꾸지 않았습니다.")
KIT_MESSAGE(kEditInTable, "Edit: {0}", "수정: {0}")
KIT_MESSAGE(kNoEdit, "No small edit was found that makes it pass.",
            "조금만 고쳐서 통과하는 방법은 찾지 못했습니다.")
KIT_MESSAGE(kNoEditForFiles, "No small edit was found for {0#file}.",
            "파일 {0#}개는 통과하는 수정을 찾지 못했습니다.")
KIT_MESSAGE(kUsualCause, "A usual cause of exactly these answers: {0}",
            "이런 결과가 나오는 흔한 원인: {0}")
KIT_MESSAGE(
    kNextStep,
    "Next step: add a print to see what your code does, and run it on just the counterexample.",
    "다음 단계: 출력문을 넣고 이 반례만 실행해서 어디서 어긋나는지 확인해 보세요.")
KIT_MESSAGE(
    kGaveUp, "It gave up after {1} s. Of the {0#small edit} tried by then, none makes it pass.",
    "{1}초가 지나 중단했습니다. 그때까지 시도한 수정 {0#}가지 중에는 통과하는 것이 없었습니다.")
KIT_MESSAGE(kFixProgress, "Trying edits: {0#} of {1#}", "수정 시도 중: {1#}가지 중 {0#}가지")
