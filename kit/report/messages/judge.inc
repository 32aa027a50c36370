// The words for each kit::FactKind: English, then Korean. words.h explains the placeholders.
KIT_MESSAGE(kSyntaxError, "It does not compile: {0}", "컴파일되지 않습니다: {0}")
KIT_MESSAGE(kLinkError, "It does not link: {0}", "링크되지 않습니다: {0}")
KIT_MESSAGE(kCompilerLimit,
            "The compiler exceeded its limit of {0} s of CPU time or 4 GiB of memory.",
            "컴파일러가 제한(CPU 시간 {0}초, 메모리 4 GiB)을 넘었습니다.")
KIT_MESSAGE(kNoSolution,
            "It has no solution function of the form that Programmers calls, which is: {0}",
            "프로그래머스가 호출하는 형태의 solution 함수가 없습니다. 필요한 형태: {0}")
KIT_MESSAGE(
    kNearlySolution,
    "If `{0}` is meant to be that function, make its name, parameters and return type match.",
    "`{0}` 함수를 제출하려던 것이라면 이름, 매개변수, 반환형을 이 형태에 맞추세요.")
KIT_MESSAGE(
    kRebound,
    "This gives the name `solution` another value, so the function can no longer be called.",
    "`solution`이라는 이름에 다른 값을 대입해서 함수를 호출할 수 없게 됐습니다.")
KIT_MESSAGE(kExported,
            "Programmers does not use exports. Remove the export, and declare a plain `function "
            "solution(places)` at the top level.",
            "프로그래머스는 export를 쓰지 않습니다. export를 지우고 최상위에 `function "
            "solution(places)`를 선언하세요.")
KIT_MESSAGE(kNeedsConstructor,
            "`{0}` needs a constructor with no arguments, because Programmers calls `new {0}()`.",
            "프로그래머스는 `new {0}()`로 객체를 만들기 때문에 매개변수 없는 생성자가 필요합니다.")
KIT_MESSAGE(kTakenForCpp,
            "It was taken for C++ because of its name. If it is Python, Java or JavaScript, rename "
            "it to end in .py, .java or .js.",
            "파일 이름만 보고 C++로 판단했습니다. Python, Java, JavaScript 코드라면 확장자를 .py, "
            ".java, .js로 바꾸세요.")
KIT_MESSAGE(kTakenForCppRename,
            "It was taken for C++ because of its name, and does not compile as C++. Rename it to "
            "{0} and judge it again.",
            "파일 이름만 보고 C++로 판단했는데 컴파일되지 않습니다. 다음 이름으로 바꾼 뒤 다시 "
            "채점하세요: {0}")
KIT_MESSAGE(kMissingHeader, "A header is missing: add #include <{0}>.",
            "헤더가 빠졌습니다. 다음 줄을 추가하세요: #include <{0}>")
KIT_MESSAGE(kFailsWithHeader,
            "Once the header is added, the verdict is {0}. Add it and judge again to see why.",
            "헤더를 추가해도 결과는 {0}입니다. 추가한 뒤 다시 채점하면 이유를 볼 수 있습니다.")
KIT_MESSAGE(kPassesWithHeader, "Once the header is added, the verdict is AC: no fault in {0#room}.",
            "헤더만 추가하면 AC입니다. 대기실 {0#}개를 모두 맞힙니다.")
KIT_MESSAGE(kCompilesAsCpp17,
            "It compiles as C++17, but not as C++20, which Programmers is reported to use.",
            "C++17로는 컴파일되지만, 프로그래머스가 쓴다고 알려진 C++20으로는 컴파일되지 않습니다.")
KIT_MESSAGE(kNeedsCpp23, "It needs C++23, but Programmers is reported to build C++20.",
            "C++23 기능을 쓰고 있는데, 프로그래머스는 C++20으로 빌드한다고 알려져 있습니다.")
KIT_MESSAGE(kConflictsWithStd, "`{0}` conflicts with `std::{0}`, so rename it.",
            "여기서 선언한 `{0}` 이름이 표준 라이브러리의 `std::{0}` 이름과 겹칩니다. 다른 "
            "이름으로 바꾸세요.")
KIT_MESSAGE(kOutsideClass,
            "`{0}` is declared outside any class. It belongs inside `class Solution`.",
            "`{0}` 선언이 클래스 밖에 있습니다. `class Solution` 안으로 옮기세요.")

KIT_MESSAGE(kException, "Uncaught exception {0}", "처리되지 않은 예외가 발생했습니다: {0}")
KIT_MESSAGE(kMisspeltName, "Uncaught exception {0}", "처리되지 않은 예외가 발생했습니다: {0}")
KIT_MESSAGE(
    kMissingModule,
    "{0}. Check the spelling. Only this one file is run, so it cannot import the files beside it.",
    "{0}. 모듈 이름의 철자를 확인하세요. 이 파일 하나만 실행하므로 옆에 있는 다른 파일은 불러올 수 "
    "없습니다.")
KIT_MESSAGE(kMissingImport,
            "A name is not defined, because an import is missing. Add this line at the top: {0}",
            "import가 빠져서 정의되지 않은 이름이 있습니다. 맨 위에 다음 줄을 추가하세요: {0}")
KIT_MESSAGE(kStackOverflow,
            "Stack overflow: calls nest too deep, or local variables are too large.",
            "스택 오버플로가 났습니다. 재귀가 너무 깊거나 지역 변수가 너무 큽니다.")
KIT_MESSAGE(kOutOfMemory, "It exceeded the memory limit of 1 GiB.",
            "메모리 제한 1 GiB를 넘었습니다.")
KIT_MESSAGE(kTooMuchOutput, "It exceeded the output limit of 32 MiB in one call.",
            "호출 한 번에 출력 제한 32 MiB를 넘었습니다.")
KIT_MESSAGE(kTimeLimit, "It ran past the limit of {0} s.", "제한 시간 {0}초를 넘었습니다.")
KIT_MESSAGE(kSignal, "It crashed with the signal {0}.", "{0} 시그널을 받고 비정상 종료했습니다.")
KIT_MESSAGE(kExit, "It called exit({0}) instead of returning.",
            "값을 반환하지 않고 exit({0}) 호출로 종료했습니다.")
KIT_MESSAGE(kTopLevelLine, "This top-level line was running.",
            "함수 밖에 있는 이 줄을 실행하던 중이었습니다.")
KIT_MESSAGE(kOwnCallLine, "This top-level line was running, and had called solution.",
            "함수 밖에 있는 이 줄에서 solution을 호출한 상태였습니다.")
KIT_MESSAGE(
    kDeleteTestLine,
    "If line {0} only tests your code, delete it with the rest of that test, and judge again.",
    "{0}번째 줄이 테스트용 코드라면, 딸린 테스트 코드와 함께 지우고 다시 채점하세요.")
KIT_MESSAGE(kDeleteTestCode,
            "Check the code outside your functions. If any of it only tests your code, delete it "
            "and judge again.",
            "함수 밖에 있는 코드를 확인하세요. 테스트용 코드가 있다면 지우고 다시 채점하세요.")
KIT_MESSAGE(kSanitizer, "A build with sanitizers reports: {0}",
            "새니타이저(sanitizer)를 켜고 실행하니 오류가 나왔습니다: {0}")
KIT_MESSAGE(kStringIndex, "A string index is out of range. The library says: {0}",
            "문자열 인덱스가 범위를 벗어났습니다. 라이브러리 메시지: {0}")
KIT_MESSAGE(kVectorIndex, "A vector or array index is out of range. The library says: {0}",
            "vector나 배열의 인덱스가 범위를 벗어났습니다. 라이브러리 메시지: {0}")
KIT_MESSAGE(kBuildsDisagree,
            "On this input it is right at -O2, but not when built with sanitizers.",
            "이 입력은 -O2로 빌드하면 맞히지만, 새니타이저(sanitizer)를 켜고 빌드하면 틀립니다.")
KIT_MESSAGE(kFinishesOnlyOptimized,
            "That was at -O0 with sanitizers; at -O2 the same call returns. Look for a loop that "
            "the optimizer can delete, or one that depends on an uninitialized variable.",
            "-O0에 새니타이저(sanitizer)를 켠 빌드의 결과이고, -O2에서는 같은 호출이 끝납니다. "
            "최적화로 사라지는 반복문이나 초기화하지 않은 변수를 쓰는 반복문이 있는지 확인하세요.")
KIT_MESSAGE(
    kUnsetVariable,
    "It reads an uninitialized variable. Give every local variable and array an initial value.",
    "초기화하지 않은 변수를 읽습니다. 지역 변수와 배열에 모두 초깃값을 주세요.")
KIT_MESSAGE(kNamedUnsetVariable, "`{0}` is used uninitialized. Give it an initial value.",
            "`{0}` 변수를 초기화하지 않고 읽습니다. 초깃값을 주세요.")
KIT_MESSAGE(kMaybeUnset, "`{0}` may be used uninitialized.",
            "`{0}` 변수를 초기화하기 전에 읽는 것 같습니다.")
KIT_MESSAGE(kCompilerWarning, "The compiler warns: {0}", "컴파일러 경고: {0}")

KIT_MESSAGE(kNotAList, "It returned {0}, which is not a list of whole numbers.",
            "정수 배열이 아닌 값을 반환했습니다: {0}")
KIT_MESSAGE(kEmptyList, "It returned an empty list.", "빈 배열을 반환했습니다.")
KIT_MESSAGE(kListTooShort, "The list that it returned is too short: {0#value} for five rooms.",
            "반환한 배열이 너무 짧습니다. 대기실은 다섯 개인데 값은 {0#}개입니다.")
KIT_MESSAGE(kListTooLong, "The list that it returned is too long: {0#value} for five rooms.",
            "반환한 배열이 너무 깁니다. 대기실은 다섯 개인데 값은 {0#}개입니다.")
KIT_MESSAGE(kNeitherZeroNorOne, "It returned a value other than 0 and 1 for a room: {0}.",
            "0도 1도 아닌 값({0})을 반환했습니다.")
KIT_MESSAGE(kAlwaysAnswers,
            "It answered {0} for every room of the counterexample, and for each of {1#test room}.",
            "반례의 대기실과 테스트용 대기실 {1#}개에 모두 {0}만 반환했습니다.")
KIT_MESSAGE(kMissesPair, "It returns 1 for room {0}, though {1} and {2} are too close.",
            "{0}번 대기실은 {1}, {2}의 두 사람이 거리두기를 어겼는데 1을 반환합니다.")
KIT_MESSAGE(kFalseAlarm, "It returns 0 for room {0}, though nobody in it is too close.",
            "{0}번 대기실은 거리두기를 지켰는데 0을 반환합니다.")
KIT_MESSAGE(kVaries,
            "It was wrong once on the input below, and right when it was run again: its result "
            "varies. Look for random numbers, the clock or uninitialized memory.",
            "아래 입력에서 한 번 틀렸는데 다시 실행하니 맞혔습니다. 실행할 때마다 결과가 "
            "달라집니다. 난수, 현재 시각, 초기화하지 않은 메모리를 쓰는지 확인하세요.")
KIT_MESSAGE(kOnEmptyRooms, "The input was five equal rooms, all empty.",
            "입력은 똑같은 빈 대기실 다섯 개였습니다.")

KIT_MESSAGE(kRejectsNobody, "Given five equal rooms, all empty, it answers 0 for each.",
            "똑같은 빈 대기실 다섯 개를 넣으면 모두 0을 반환합니다.")
KIT_MESSAGE(kEmptyRoomsDiffer,
            "Given five equal rooms, all empty, it answers 0 for some and not for the others.",
            "똑같은 빈 대기실 다섯 개를 넣었는데 일부에만 0을 반환합니다.")
KIT_MESSAGE(kRejectsOnePerson, "It can answer 0 for a room with just one person in it.",
            "응시자가 한 명뿐인 대기실에 0을 반환하는 경우가 있습니다.")
KIT_MESSAGE(
    kMissesAll,
    "In the two-person rooms that were tried, it misses every pair that is too close, even side by "
    "side.",
    "응시자가 두 명인 대기실을 테스트해 보니, 바로 옆에 앉은 경우까지 위반을 전부 놓칩니다.")
KIT_MESSAGE(kFindsOnlySideBySide,
            "In the two-person rooms that were tried, it finds only people side by side, and "
            "misses every pair two steps apart.",
            "응시자가 두 명인 대기실을 테스트해 보니, 바로 옆에 앉은 경우만 찾고 거리가 2인 위반은 "
            "전부 놓칩니다.")
KIT_MESSAGE(kMissesEvery,
            "In the two-person rooms that were tried, it misses every pair {0}, and no other pair "
            "that is too close.",
            "응시자가 두 명인 대기실을 테스트해 보니, {0} 경우의 위반을 전부 놓칩니다. 그 밖에 "
            "놓친 위반은 없습니다.")
KIT_MESSAGE(kMissesSome, "In the two-person rooms that were tried, it misses some pairs {0}.",
            "응시자가 두 명인 대기실을 테스트해 보니, {0} 경우를 일부 놓칩니다.")
KIT_MESSAGE(kMissesOnlyWhen,
            "In the two-person rooms that were tried, it misses some pairs {0}, and only when {1}.",
            "응시자가 두 명인 대기실을 테스트해 보니, {0} 경우를 일부 놓칩니다. {1}만 그렇습니다.")
KIT_MESSAGE(kRejectsEvery,
            "In the two-person rooms that were tried, it wrongly answers 0 for every pair {0}, and "
            "for no other pair that keeps the rule.",
            "응시자가 두 명인 대기실을 테스트해 보니, {0} 경우를 모두 위반으로 잘못 판정합니다. 그 "
            "밖에는 0을 잘못 반환하지 않았습니다.")
KIT_MESSAGE(kRejectsSome,
            "In the two-person rooms that were tried, it wrongly answers 0 for some pairs {0}.",
            "응시자가 두 명인 대기실을 테스트해 보니, {0} 경우를 위반으로 잘못 판정하기도 합니다.")
KIT_MESSAGE(kRejectsOnlyWhen,
            "In the two-person rooms that were tried, it wrongly answers 0 for some pairs {0}, and "
            "only when {1}.",
            "응시자가 두 명인 대기실을 테스트해 보니, {0} 경우를 위반으로 잘못 판정하기도 합니다. "
            "{1}만 그렇습니다.")
KIT_MESSAGE(kOnlyForPairs,
            "In the two-person rooms that were tried, that happens only for pairs {0}.",
            "응시자가 두 명인 대기실을 테스트해 보니, {0} 경우에만 그렇습니다.")
KIT_MESSAGE(kMissesAmongMore,
            "It is right in every room with one or two people that was tried, and misses a pair "
            "only when more people are there.",
            "테스트해 보니 응시자가 한두 명일 때는 모두 맞히고, 세 명 이상일 때만 위반을 놓칩니다.")
KIT_MESSAGE(
    kRejectsAmongMore,
    "It is right in every room with one or two people that was tried, and wrongly answers 0 only "
    "when more people are there.",
    "테스트해 보니 응시자가 한두 명일 때는 모두 맞히고, 세 명 이상일 때만 0을 잘못 반환합니다.")
KIT_MESSAGE(kOnlyWithMorePeople, "That happened in no room with one or two people that was tried.",
            "테스트해 보니 응시자가 한두 명일 때는 그렇지 않았습니다.")
KIT_MESSAGE(kMisplacesAnswer,
            "In the counterexample the 0 is in the wrong place: the room that breaks the rule gets "
            "1, and an empty room gets 0.",
            "반례에서 0이 엉뚱한 자리에 나옵니다. 거리두기를 어긴 대기실이 1, 빈 대기실이 0입니다.")
KIT_MESSAGE(
    kWrongBesideOthers,
    "Room {0} gets the wrong answer here, and the right one when the other four rooms are emptied.",
    "{0}번 대기실은 이 입력에서는 틀리지만, 나머지 네 대기실을 비우면 맞힙니다.")

KIT_MESSAGE(kNoEditForCE,
            "No edit was tried: the file must compile and have a solution function first.",
            "먼저 컴파일이 되고 solution 함수가 있어야 수정을 시도할 수 있습니다.")
KIT_MESSAGE(kNoEditIfVaries, "No edit was tried: where the result varies, one could pass by luck.",
            "결과가 매번 달라지는 코드는 운으로 통과할 수 있어서 수정을 시도하지 않았습니다.")
KIT_MESSAGE(kNoEditForImport, "No edit was tried: the import must be mended first.",
            "import부터 고쳐야 해서 수정은 시도하지 않았습니다.")

KIT_MESSAGE(
    kClassOnly, "It has only a class; Programmers calls a free solution function, so add one.",
    "클래스만 있습니다. 프로그래머스는 클래스 밖의 solution 함수를 호출하니 하나 추가하세요.")
KIT_MESSAGE(kOwnMain, "It has its own main, which was not run; remove it before you submit.",
            "main 함수가 있습니다. 여기서는 실행하지 않았습니다. 제출하기 전에 지우세요.")
KIT_MESSAGE(kPackageLine,
            "It has a package line, which Programmers would refuse; remove it before you submit.",
            "package 선언은 프로그래머스에서 오류가 납니다. 제출하기 전에 지우세요.")
KIT_MESSAGE(kClassName, "The class is named {0}, but Programmers wants a top-level class Solution.",
            "클래스 이름이 Solution이 아닙니다(지금은 {0}). 프로그래머스는 최상위 클래스 "
            "Solution을 찾습니다.")
KIT_MESSAGE(kOtherPublicClass, "The class {0} is public, but on Programmers only Solution may be.",
            "{0} 클래스가 public입니다. 프로그래머스에서는 Solution만 public일 수 있습니다.")
KIT_MESSAGE(kPrivateMethod, "Its solution is private, so Programmers could not call it.",
            "solution이 private이어서 프로그래머스가 호출할 수 없습니다.")
KIT_MESSAGE(
    kNewerThanJava14,
    "It compiles here, but not as Java 14, which Programmers is reported to run: {0}",
    "여기서는 컴파일되지만, 프로그래머스가 쓴다고 알려진 Java 14로는 컴파일되지 않습니다: {0}")
KIT_MESSAGE(
    kNewerThanNode24,
    "It uses `{0}`, which is not in Node 24, the version that Programmers is reported to run.",
    "`{0}` 기능은 프로그래머스가 쓴다고 알려진 Node 24에 없습니다.")
KIT_MESSAGE(kNoClass,
            "It declares no class around its methods, so it cannot be submitted as it is. Put them "
            "all inside `class Solution`.",
            "메서드를 감싸는 클래스가 없어서 이대로는 제출할 수 없습니다. 메서드를 모두 `class "
            "Solution` 안에 넣으세요.")
KIT_MESSAGE(kOlderJdk,
            "This JDK is version {0}, older than the Java 14 that Programmers is reported to run. "
            "Code that needs a newer Java does not compile here.",
            "이 컴퓨터의 JDK는 {0} 버전으로, 프로그래머스가 쓴다고 알려진 Java 14보다 낮습니다. 새 "
            "문법을 쓴 코드는 여기서 컴파일되지 않습니다.")
KIT_MESSAGE(kDefinedAgain,
            "`solution` is defined more than once, and only this last one is judged.",
            "`solution` 함수가 여러 번 정의되어 있어서, 마지막에 있는 이 함수만 채점했습니다.")
KIT_MESSAGE(kPrints, "It prints something; remove debug output before you submit.",
            "출력문이 있습니다. 디버그 출력은 제출하기 전에 지우세요.")
KIT_MESSAGE(kKeepsState,
            "It keeps state between calls: after earlier calls in one process, it failed a call "
            "that it gets right alone. Reset global variables inside solution.",
            "전역 변수 같은 상태가 호출 뒤에도 남습니다. 따로 실행하면 맞히는 입력을, 다른 호출 "
            "뒤에 실행하니 틀렸습니다. solution 안에서 초기화하세요.")
KIT_MESSAGE(kAlsoFails, "It also crashes or hangs on another input: {0}",
            "다른 입력에서는 런타임 에러나 시간 초과도 납니다: {0}")
KIT_MESSAGE(kMemsetOnObject,
            "memset or memcpy on an object such as a string or a vector is undefined behaviour, "
            "even where it seems to work. Assign to it instead.",
            "string이나 vector 같은 객체에 memset이나 memcpy를 쓰는 것은 정의되지 않은 동작입니다. "
            "지금은 잘 도는 것 같아도 대입으로 바꾸세요.")
KIT_MESSAGE(kSlow, "It is slow, so it was tried on only a part of the rooms.",
            "실행이 느려서 일부 대기실로만 시험했습니다.")
KIT_MESSAGE(kNotMinimal,
            "This input could not be made smaller, so some of its rooms may have nothing to do "
            "with the fault.",
            "이 반례는 더 줄이지 못했습니다. 원인과 상관없는 대기실이 섞여 있을 수 있습니다.")
KIT_MESSAGE(kChecksSkipped,
            "The check for undefined behaviour was skipped: no build with sanitizers works here.",
            "이 환경에서는 새니타이저를 쓸 수 없어 정의되지 않은 동작은 확인하지 못했습니다.")
KIT_MESSAGE(
    kNoAsan,
    "ASan does not work here, so only UBSan and library assertions looked for undefined behaviour.",
    "ASan이 이 환경에서 작동하지 않아, 정의되지 않은 동작은 UBSan과 라이브러리 검사로만 "
    "찾았습니다.")
KIT_MESSAGE(
    kNoSanitizers,
    "The sanitizers were skipped, as they do not work here: only library assertions looked for "
    "undefined behaviour.",
    "새니타이저가 이 환경에서 작동하지 않아, 정의되지 않은 동작은 라이브러리 검사로만 찾았습니다.")
KIT_MESSAGE(kChecksCutShort,
            "The check for undefined behaviour was cut short: it ran out of time or memory.",
            "시간이나 메모리가 모자라 정의되지 않은 동작 검사를 끝까지 하지 못했습니다.")
