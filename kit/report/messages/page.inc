// Each kit::Message of the page: English, then Korean. words.h explains the placeholders.
KIT_MESSAGE(kPageTitle, "Checking social distance", "거리두기 확인하기")
KIT_MESSAGE(kPageProblem, "Programmers #81302", "프로그래머스 #81302")
KIT_MESSAGE(kPageStudy, "Study", "풀이 공부")
KIT_MESSAGE(kPageJudge, "Judge my code", "내 코드 채점")
KIT_MESSAGE(kPageRule,
            "A room gets 0 if one or two steps, with no partition on the way, lead from one person "
            "to another. Otherwise it gets 1. Rows and columns count from 1.",
            "파티션을 지나지 않고 두 칸 안에 닿는 두 사람이 있으면 답은 0, 없으면 1입니다. 행과 "
            "열은 1부터 셉니다.")
KIT_MESSAGE(kPageEditHint, "Click a cell to change it, or use the arrow keys and type P, O or X.",
            "칸을 누르거나, 방향키로 옮겨 P, O, X를 입력해 보세요.")
KIT_MESSAGE(kPageClear, "Clear the room", "대기실 비우기")
KIT_MESSAGE(kPageCellP, "person", "응시자")
KIT_MESSAGE(kPageCellO, "empty table", "빈 테이블")
KIT_MESSAGE(kPageCellX, "partition", "파티션")
KIT_MESSAGE(kPageMark_offender, "breaks the rule", "거리두기 위반")
KIT_MESSAGE(kPageMark_path, "joins two people", "두 응시자 사이의 뚫린 칸")
KIT_MESSAGE(kPageMark_needed, "keeps two people apart", "두 응시자 사이를 막음")
KIT_MESSAGE(kPageNeeded,
            "Each ringed partition keeps two people apart: take one away and the answer is 0.",
            "테두리를 친 파티션이 응시자 사이를 막고 있습니다. 하나만 치워도 답이 0이 됩니다.")
KIT_MESSAGE(kPagePick, "Pick a room", "대기실 고르기")
KIT_MESSAGE(kPagePickFrom, "Choose…", "선택하세요")
KIT_MESSAGE(kPageExample, "The official example", "입출력 예")
KIT_MESSAGE(kPageRuleCases, "The cases of the rule", "경우별 예시")
KIT_MESSAGE(kPageCaseBeside, "Side by side: 0", "바로 옆: 0")
KIT_MESSAGE(kPageCaseLineOpen, "In a line, with a table between: 0", "일직선, 사이에 빈 테이블: 0")
KIT_MESSAGE(kPageCaseLineBlocked, "In a line, with a partition between: 1",
            "일직선, 사이에 파티션: 1")
KIT_MESSAGE(kPageCaseDiagonalOpen, "Diagonal, with no partition: 0", "대각선, 파티션 없음: 0")
KIT_MESSAGE(kPageCaseDiagonalHalfOpen, "Diagonal, with one partition: 0",
            "대각선, 한쪽만 파티션: 0")
KIT_MESSAGE(kPageCaseDiagonalBlocked, "Diagonal, with two partitions: 1",
            "대각선, 양쪽 다 파티션: 1")
KIT_MESSAGE(kPageCaseThreeApart, "Three steps apart: 1", "거리 3: 1")
KIT_MESSAGE(kPageMistakes, "Common mistakes", "자주 하는 실수")
KIT_MESSAGE(kPageOtherMistakes, "Other mistakes", "그 밖의 실수")
KIT_MESSAGE(kPagePaste, "Or paste rooms: an array from any language, a grid or a table",
            "또는 붙여 넣기: 배열, 격자, 표 모두 됩니다")
KIT_MESSAGE(kPageRead, "Read", "불러오기")
KIT_MESSAGE(kPageBoxDiffers,
            "The board is not showing the rooms in this box, so edits on the board are not written "
            "here. Press Read to show them.",
            "지금 보고 있는 대기실은 입력란의 내용과 달라서, 칸을 고쳐도 입력란에는 반영되지 "
            "않습니다. 입력란의 대기실을 보려면 불러오기를 누르세요.")
KIT_MESSAGE(kPageClose, "Close", "닫기")
KIT_MESSAGE(
    kPageBadAddress,
    "The room in this link could not be read, so the room and the answer below are not the link's. "
    "The cause: {0}",
    "링크에 담긴 대기실을 읽지 못했습니다. 아래에 보이는 것은 다른 대기실과 그 답입니다. 원인: {0}")
KIT_MESSAGE(kPageInRoomAndRow, "room {0}, row {1}: {2}", "{0}번 대기실 {1}행: {2}")
KIT_MESSAGE(kPageLineAndColumn, "line {0}, character {1}", "{0}번째 줄 {1}번째 글자")
KIT_MESSAGE(kPageRoomAndAnswer, "Room {0} → {1}", "{0}번 → {1}")
KIT_MESSAGE(kPageMistakeTitle, "A known mistake, failing", "이 실수는 이렇게 틀립니다")
KIT_MESSAGE(
    kPageMisjudges,
    "On this call it returns {1} for room {0}, which is wrong. The faulty line is marked in its "
    "source.",
    "아래 입력에서 {0}번 대기실의 답을 틀립니다(결괏값 {1}). 문제가 되는 줄은 소스 코드에 "
    "표시했습니다.")
KIT_MESSAGE(
    kPageWrongLength,
    "On this call it returns {0} answers for five rooms. The faulty line is marked in its source.",
    "아래 입력에서 대기실은 다섯 개인데 답을 {0}개 반환합니다. 문제가 되는 줄은 소스 코드에 "
    "표시했습니다.")
KIT_MESSAGE(kPageWatch, "Watch it step by step", "한 단계씩 보기")
KIT_MESSAGE(kPageAnswer, "Answer: {0}", "답: {0}")
KIT_MESSAGE(kPageWrongAnswer, "✗ Returns {0}, not {1}", "✗ 오답 {0} (정답은 {1})")
KIT_MESSAGE(kPageApproaches, "Step through this room", "한 단계씩 따라가기")
KIT_MESSAGE(kPageCompare, "Compare the four", "네 풀이 비교")
KIT_MESSAGE(
    kPageTraceHint,
    "@ is the person being checked, and a diamond is where the rule is broken. A dashed cell is "
    "not read yet. In a BFS, a green cell is visited and its number is its distance.",
    "@는 검사 중인 응시자, 마름모는 위반입니다. 점선 칸은 아직 읽지 않은 칸입니다. BFS에서 "
    "초록색은 방문한 칸이고 숫자는 거리입니다.")
KIT_MESSAGE(kPagePlay, "Play", "재생")
KIT_MESSAGE(kPagePause, "Pause", "일시 정지")
KIT_MESSAGE(kPageRestart, "Start", "처음")
KIT_MESSAGE(kPageBack, "Back", "이전")
KIT_MESSAGE(kPageStep, "Step", "다음")
KIT_MESSAGE(kPageToBlocked, "Go to where it is blocked", "막히는 단계로")
KIT_MESSAGE(kPageBlocked, "Blocked!", "여기서 막힙니다!")
KIT_MESSAGE(kPageNoBugHere, "The bug does not change the answer for this room.",
            "이 대기실에서는 버그가 있어도 답이 맞습니다.")
KIT_MESSAGE(kPageToFailingRoom, "Show a room where it fails", "틀리는 대기실 보기")
KIT_MESSAGE(kPageSlider, "Steps so far", "진행한 단계")
KIT_MESSAGE(kPageStepCount, "Step {0} of {1}", "{0} / {1} 단계")
KIT_MESSAGE(kPageNotStarted, "Press Step or Play to begin.", "다음이나 재생을 누르면 시작합니다.")
KIT_MESSAGE(kPageQueue, "Queue", "큐")
KIT_MESSAGE(kPageQueueEmpty, "empty", "비어 있음")
KIT_MESSAGE(kPageSource, "Source", "소스 코드")
KIT_MESSAGE(kPageCopy, "Copy", "복사")
KIT_MESSAGE(kPageCopied, "Copied", "복사했습니다")
KIT_MESSAGE(kPageCopyByHand, "Selected: press Ctrl-C", "선택했습니다. Ctrl-C를 누르세요")
KIT_MESSAGE(kPageName_canonical, "Bitboard", "비트보드")
KIT_MESSAGE(kPageIdea_canonical,
            "With a bit for each cell, four shifts find every open cell that has two people on or "
            "beside it.",
            "칸마다 비트 하나를 주고, 시프트 네 번으로 25칸의 이웃 세기를 한꺼번에 합니다.")
KIT_MESSAGE(kPageName_case_analysis, "Case analysis", "경우 나누기")
KIT_MESSAGE(kPageIdea_case_analysis,
            "From each person, test three cases: side by side, two apart in a line, and diagonal.",
            "응시자마다 바로 옆, 일직선으로 두 칸, 대각선의 세 경우를 따로 검사합니다.")
KIT_MESSAGE(kPageName_exclude_direction, "Exclude-direction", "방향 제외")
KIT_MESSAGE(kPageIdea_exclude_direction,
            "From each person take one step, then a second in every direction but back.",
            "응시자마다 한 칸 간 뒤, 왔던 방향만 빼고 한 칸 더 가 봅니다.")
KIT_MESSAGE(kPageName_bfs, "BFS", "BFS (너비 우선 탐색)")
KIT_MESSAGE(kPageIdea_bfs,
            "From each person, spread out two steps with a queue, taking partitions as walls.",
            "파티션을 벽으로 보고, 응시자마다 큐로 두 칸까지 퍼져 나갑니다.")
KIT_MESSAGE(kPageName_neighbour_counting, "Neighbour counting", "이웃 세기")
KIT_MESSAGE(kPageIdea_neighbour_counting,
            "For each cell that is no partition, count the people on it and beside it. The count "
            "is in the cell's corner, and two is too many.",
            "파티션이 아닌 칸마다 자신과 상하좌우의 사람 수를 세어 귀퉁이에 적습니다. 둘 이상이면 "
            "위반입니다.")
KIT_MESSAGE(kPageName_shared_visited_marks, "Bug: shared visited", "버그: visited 공유")
KIT_MESSAGE(kPageIdea_shared_visited_marks,
            "A BFS that never clears `visited` between people. A purple cell (✓) is left over from "
            "an earlier search.",
            "응시자가 바뀌어도 `visited`를 비우지 않는 BFS입니다. 보라색 칸(✓)은 앞사람의 탐색이 "
            "남긴 것입니다.")

KIT_MESSAGE(kPageLanguage, "Language", "언어")
KIT_MESSAGE(kPageCode, "Paste the code that you submitted", "제출했던 코드를 그대로 붙여 넣으세요")
KIT_MESSAGE(kPageRun, "Find a counterexample", "반례 찾기")
KIT_MESSAGE(kPageStop, "Stop", "중지")
KIT_MESSAGE(kPageKeys,
            "Tab indents at the caret. Tab and Shift-Tab move selected lines. To leave the box, "
            "press Escape and then Tab.",
            "Tab은 커서 자리에 들여쓰기를 넣습니다. 선택한 줄은 Tab과 Shift-Tab으로 옮깁니다. "
            "입력란에서 나가려면 Esc 다음에 Tab을 누르세요.")
KIT_MESSAGE(kPageOtherLanguage, "This looks like {0}, but {1} is selected.",
            "{0} 코드로 보입니다. 지금 선택한 언어는 {1}입니다.")
KIT_MESSAGE(kPageUnsupported,
            "This looks like a language that the page cannot judge. Select Java or C++ for five "
            "test cases that suit any language.",
            "이 페이지에서 채점할 수 없는 언어로 보입니다. 언어를 Java나 C++로 바꾸면 어느 "
            "언어에나 쓸 수 있는 테스트 케이스 다섯 개가 나옵니다.")
KIT_MESSAGE(
    kPageNotSaved,
    "The browser could not save this: its storage is off or full. The latest code and versions "
    "last only until this page is closed, so copy your code elsewhere, or delete earlier versions "
    "to make room.",
    "브라우저에 저장하지 못했습니다. 저장소가 꺼져 있거나 가득 찼습니다. 지금 코드와 최근 버전은 "
    "페이지를 닫으면 사라지니, 다른 곳에 복사해 두거나 이전 버전을 지워 공간을 확보하세요.")
KIT_MESSAGE(kPageVersions, "Earlier versions ({0})", "이전 버전 ({0})")
KIT_MESSAGE(kPageKept, "✓ Kept in Earlier versions", "✓ 이전 버전에 보관함")
KIT_MESSAGE(kPageVersionsHint,
            "Click one to bring it back. The code that it replaces is added to this list.",
            "누르면 그 버전을 다시 불러옵니다. 지금 있는 코드는 이 목록에 들어갑니다.")
KIT_MESSAGE(kPageSwitchTo, "Switch to {0}", "{0} 코드로 옮기기")
KIT_MESSAGE(kPageLineCount, "{0#line}", "{0#}줄")
KIT_MESSAGE(kPageDelete, "Delete", "삭제")
KIT_MESSAGE(kPageErase, "Erase everything", "모두 지우기")
KIT_MESSAGE(kPageReallyErase,
            "Erase the code of every language, the earlier versions, the rooms and the results, in "
            "every open tab? This cannot be undone. The addresses that you have visited stay in "
            "the browser's history, and each holds one room.",
            "모든 언어의 코드와 이전 버전, 대기실, 채점 결과를 지웁니다. 열려 있는 다른 탭에서도 "
            "지워지고, 되돌릴 수 없습니다. 방문했던 주소는 브라우저 방문 기록에 남고, 주소마다 "
            "대기실이 하나씩 들어 있습니다. 지울까요?")
KIT_MESSAGE(kPageRunOn, "Run on my room", "내 대기실로 실행")
KIT_MESSAGE(kPageOnStudy, "The room in the Study tab", "풀이 공부 탭의 대기실")
KIT_MESSAGE(kPageOnPasted, "Rooms that I paste", "직접 붙여 넣기")
KIT_MESSAGE(kPageCallsTitle, "Result of the run", "실행 결과")
KIT_MESSAGE(kPageStale, "The code has changed since this result. Run it again.",
            "이 결과가 나온 뒤에 코드가 바뀌었습니다. 다시 실행해 보세요.")
KIT_MESSAGE(kPageFindFix, "Find my faulty line", "틀린 줄 찾기")
KIT_MESSAGE(kPageFixHint,
            "It runs copies of your code with small edits, for up to a minute, and shows one that "
            "passes. You may want to look for yourself first.",
            "코드를 조금씩 고쳐 실행해 보고 통과하는 수정을 보여 줍니다. 최대 1분이 걸립니다. 먼저 "
            "직접 찾아봐도 좋습니다.")
KIT_MESSAGE(kPageApply, "Apply this edit", "이 수정 적용")
KIT_MESSAGE(kPageUndo, "Undo the edit", "수정 되돌리기")
KIT_MESSAGE(kPageRunOnCounterexample, "Run on the counterexample", "반례로 실행")
KIT_MESSAGE(
    kPageCopiedCharacter,
    "Line {0} has a {1}. It is easy to miss, and comes with code that is copied from a web page.",
    "{0}번째 줄에 {1} 문자가 있습니다. 블로그에서 코드를 복사할 때 딸려 오는 문자인데, 눈으로는 "
    "구별하기 어렵습니다.")
KIT_MESSAGE(kPageMakePlain, "Mend it on every line", "모든 줄에서 고치기")
KIT_MESSAGE(kPageNoBreakSpace, "no-break space", "줄 바꿈 없는 공백")
KIT_MESSAGE(kPageWideSpace, "space of another width", "폭이 다른 공백")
KIT_MESSAGE(kPageZeroWidthSpace, "zero-width space", "폭 없는 공백")
KIT_MESSAGE(kPageCurlyQuote, "curly quote", "둥근 따옴표")
KIT_MESSAGE(kPageSelfCheck, "A self-check for {0}", "{0} 셀프 체크")
KIT_MESSAGE(kPageSelfCheckIntro,
            "A browser cannot run Java or C++. Copy this file instead: it looks for a "
            "counterexample wherever your code does run.",
            "Java와 C++는 브라우저에서 실행할 수 없습니다. 대신 아래 파일을 복사해 쓰면 평소 "
            "코드를 돌리던 곳에서 바로 반례를 찾을 수 있습니다.")
KIT_MESSAGE(kPageInEditor, "In Programmers' editor", "프로그래머스 편집기")
KIT_MESSAGE(kPageInFolder, "In a folder", "폴더")
KIT_MESSAGE(kPageInIde, "In an IDE", "내 IDE")
KIT_MESSAGE(kPageInCompiler, "With your own compiler", "내 컴파일러")
KIT_MESSAGE(kPageCheck_java_Editor,
            "Paste it below your code, add `static { Check.run(); }` as the last line inside class "
            "`Solution`, and run.",
            "내 코드 아래에 붙여 넣고, `Solution` 클래스 안 마지막 줄에 `static { Check.run(); "
            "}`을 추가한 뒤 실행합니다.")
KIT_MESSAGE(kPageCheck_java_Folder,
            "Save it as `Check.java` beside `Solution.java`, then run `java Check.java`. If your "
            "file has another name, run `java Check.java MyFile.java`.",
            "`Solution.java` 옆에 `Check.java`로 저장하고 `java Check.java`를 실행합니다. 내 파일 "
            "이름이 다르면 `java Check.java MyFile.java`처럼 뒤에 붙입니다.")
KIT_MESSAGE(kPageCheck_java_Ide,
            "Paste it below your code, and run `Check`. If the project has a `module-info.java`, "
            "add `requires java.compiler;` inside its braces.",
            "내 코드 아래에 붙여 넣고 `Check`를 실행합니다. 프로젝트에 `module-info.java`가 있으면 "
            "중괄호 안에 `requires java.compiler;`를 추가하세요.")
KIT_MESSAGE(kPageCheck_cpp_Editor, "Paste it below your code, and run.",
            "내 코드 아래에 붙여 넣고 실행합니다.")
KIT_MESSAGE(
    kPageCheck_cpp_Compiler,
    "Paste it below your code, then run `g++ -std=c++20 -Dmain=my_main -D_GLIBCXX_DEBUG "
    "-fsanitize=bounds -fsanitize-undefined-trap-on-error my.cpp -o my` and `./my`.",
    "내 코드 아래에 붙여 넣고 `g++ -std=c++20 -Dmain=my_main -D_GLIBCXX_DEBUG "
    "-fsanitize=bounds -fsanitize-undefined-trap-on-error my.cpp -o my`, `./my` 순서로 실행합니다.")
KIT_MESSAGE(kPagePrintedLines, "What each line of its output means", "출력 읽는 법")
KIT_MESSAGE(kPageLineStarted,
            "It has started. If this is all, your code hangs. On Windows it can also be a stack "
            "overflow. On Windows or in Java, it can be a call of `exit`.",
            "검사를 시작했습니다. 이 줄만 나오면 무한 루프에 빠진 경우입니다. Windows에서는 스택이 "
            "넘쳤을 때도, Windows와 Java에서는 `exit`를 호출했을 때도 이렇게 보입니다.")
KIT_MESSAGE(kPageLineOk, "Every answer was right.", "모두 맞았습니다.")
KIT_MESSAGE(
    kPageLineNotChecked,
    "An uninitialized variable, or an index out of range, can pass here by luck and fail on "
    "Programmers. The g++ command above catches many such indexes, but not all. The command below "
    "looks for both.",
    "초기화하지 않은 변수와 범위를 벗어난 인덱스는 여기서 운 좋게 통과하고 채점에서 틀릴 수 "
    "있습니다. 위의 g++ 명령도 범위 오류를 다 잡지는 못합니다. 아래 명령어는 둘 다 검사합니다.")
KIT_MESSAGE(kPageLineWrong,
            "It found a counterexample. Put the `places` and `expected` that follow into \"테스트 "
            "케이스 추가하기\".",
            "반례를 찾았습니다. 이어서 나오는 `places`(입력값)와 `expected`(기댓값)를 \"테스트 "
            "케이스 추가하기\"에 넣으면 됩니다.")
KIT_MESSAGE(kPageLineReturned, "Your answer, or `an exception` if your code threw one.",
            "내 코드의 결괏값입니다. 예외가 발생했다면 `an exception`이라고 나옵니다.")
KIT_MESSAGE(kPageLineThrown, "The line and the method of your code where the exception arose.",
            "내 코드에서 예외가 발생한 줄 번호와 메서드입니다.")
KIT_MESSAGE(kPageLineCrashed,
            "Your code crashed or called `exit`. A crash is most often an index out of range.",
            "내 코드가 비정상 종료했거나 `exit`를 호출했습니다. 비정상 종료는 대개 인덱스가 범위를 "
            "벗어나서 납니다.")
KIT_MESSAGE(
    kPageLineOutOfMemory,
    "Your code filled the memory, most often with a search that never ends. Such a case is not "
    "shrunk.",
    "메모리가 가득 찼습니다. 대개 탐색이 끝나지 않아서 그렇습니다. 이때는 반례를 줄이지 않습니다.")
KIT_MESSAGE(kPageLineOtherCalls,
            "The case was not tried alone: it filled the memory, it crashed on Windows, or no new "
            "process can be started here. If it passes when you add it, a global keeps its value "
            "between calls: reset it inside `solution`.",
            "반례만 따로 실행해 보지는 못했습니다. 메모리가 가득 찼거나, Windows에서 비정상 "
            "종료했거나, 새 프로세스를 띄울 수 없는 환경일 때 나옵니다. 이 케이스를 넣었는데 "
            "통과한다면 전역 변수에 이전 호출의 값이 남는 것이니 `solution` 안에서 초기화하세요.")
KIT_MESSAGE(
    kPageLineBreaks,
    "The answer for the room drawn below it is 0: the two people in brackets are too close.",
    "바로 아래에 그린 대기실은 정답이 0입니다. 대괄호로 표시한 두 사람이 너무 가깝습니다.")
KIT_MESSAGE(kPageLineKeeps,
            "The answer for the room drawn below it is 1. A room that is not drawn is all `O`.",
            "바로 아래에 그린 대기실은 정답이 1입니다. 그리지 않은 대기실은 전부 `O`입니다.")
KIT_MESSAGE(
    kPageLineUndecided,
    "The same call got two different answers: a global (static field) outlives the call, or in C++ "
    "a variable is uninitialized. Reset it inside `solution`, and run again.",
    "같은 입력인데 답이 달라졌습니다. 전역 변수(static 필드)에 이전 호출의 값이 남았거나, C++에서 "
    "변수를 초기화하지 않은 경우입니다. `solution` 안에서 초기화하고 다시 실행하세요.")
KIT_MESSAGE(kPageLineNotRun,
            "Your file does not compile, or no `solution(String[][])` was found in it.",
            "컴파일 오류가 났거나, 내 파일에서 `solution(String[][])`을 찾지 못했습니다.")
KIT_MESSAGE(kPageLineNoFunction,
            "A compile error: there is no `solution` outside a class, or its parameter is wrong. "
            "The message gives the line to add.",
            "컴파일 오류입니다. 클래스 밖에 `solution` 함수가 없거나 매개변수 타입이 다릅니다. "
            "추가할 코드는 메시지에 나옵니다.")
KIT_MESSAGE(kPageLineRemove,
            "Delete everything that you pasted before you submit, or the submission fails.",
            "제출하기 전에 붙여 넣은 코드를 모두 지우세요. 그대로 내면 오답 처리됩니다.")
KIT_MESSAGE(kPagePrivacy,
            "Your code runs and is saved in this browser only; a moved or newly downloaded copy of "
            "the page may not find it. Python (Pyodide) is downloaded on first use. This is not "
            "the official judge.",
            "코드는 이 브라우저 안에서만 실행되고 저장됩니다. 페이지 파일을 옮기거나 다시 "
            "내려받으면 저장한 코드가 안 보일 수 있습니다. Python은 처음 실행할 때 Pyodide를 "
            "내려받습니다. 공식 채점기는 아닙니다.")
KIT_MESSAGE(kPageStarting, "Getting ready…", "준비하는 중…")
KIT_MESSAGE(kPageRunning, "Tried {0#room}…", "대기실 {0#}개 채점 중…")
KIT_MESSAGE(kPageStopped, "\"{0}\" was stopped before it had a result.",
            "\"{0}\" 작업은 결과가 나오기 전에 중지했습니다.")
KIT_MESSAGE(
    kPageSlowDownload, "Downloading Python is slow. You can keep waiting, or press Stop to end it.",
    "Python을 내려받는 데 시간이 걸리고 있습니다. 더 기다리거나, 그만두려면 중지를 누르세요.")
KIT_MESSAGE(kPageNoPython,
            "Python, or a package that your code imports, could not be downloaded, so your code "
            "was not judged. Check the connection and try again; JavaScript works offline.",
            "Python이나 코드에서 쓰는 패키지를 내려받지 못해 채점하지 못했습니다. 인터넷 연결을 "
            "확인하고 다시 시도하세요. JavaScript는 인터넷 없이도 채점됩니다.")
KIT_MESSAGE(kPageNoModules,
            "A browser has no Node modules, so your code was not run. Remove require(\"{0}\"), or "
            "use the command.",
            "브라우저에는 Node 모듈이 없어서 채점하지 못했습니다. require(\"{0}\") 줄을 지우거나 "
            "distancing 명령어를 쓰세요.")
KIT_MESSAGE(kPageOpen, "Open in Study", "풀이 공부에서 열기")
KIT_MESSAGE(kPageUseCommand,
            "For a full report, and the faulty line, use the kit's command. Download the "
            "repository that this page came from, and run this in it on Linux or WSL (a C++ "
            "compiler and CMake 3.25 are needed):",
            "자세한 결과와 틀린 줄까지 보려면 명령어를 쓰세요. 이 페이지가 들어 있던 저장소를 "
            "내려받아 Linux나 WSL에서 다음을 실행하면 됩니다(C++ 컴파일러와 CMake 3.25 필요).")
KIT_MESSAGE(kPageCases,
            "Or add these cases in \"테스트 케이스 추가하기\" on Programmers. Together they catch "
            "every mistake that the kit knows.",
            "프로그래머스의 \"테스트 케이스 추가하기\"에 아래 케이스를 넣어 봐도 됩니다. 알려진 "
            "실수는 모두 여기에 걸립니다.")
KIT_MESSAGE(kPageMeansWA, "wrong answer", "오답")
KIT_MESSAGE(kPageMeansRE, "run-time error", "런타임 에러")
KIT_MESSAGE(kPageMeansTLE, "time limit exceeded", "시간 초과")
KIT_MESSAGE(kPageMeansCE, "it cannot be run", "실행할 수 없는 코드")
