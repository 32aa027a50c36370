// The words for each kit::Input: English, then Korean. words.h explains the placeholders.
KIT_MESSAGE(kMissing, "No such file or directory", "그런 파일이나 폴더가 없습니다")
KIT_MESSAGE(kForbidden, "Permission denied", "읽을 권한이 없습니다")
KIT_MESSAGE(kIsFolder, "Is a directory", "파일이 아니라 폴더입니다")
KIT_MESSAGE(kUnreadable, "cannot be read ({0})", "읽을 수 없습니다({0})")
KIT_MESSAGE(kTooLarge, "the input is larger than 256 MiB", "입력이 256 MiB보다 큽니다")
KIT_MESSAGE(kZeroByte, "a zero byte: this is not text, or UTF-16 with no byte-order mark",
            "값이 0인 바이트가 있습니다. 텍스트가 아니거나 BOM이 없는 UTF-16입니다")
KIT_MESSAGE(kUnknownEncoding, "these bytes are not text in a known encoding; save as UTF-8",
            "알 수 없는 인코딩입니다. UTF-8로 저장해 주세요")
KIT_MESSAGE(kNotAFile, "not a regular file", "일반 파일이 아닙니다")
KIT_MESSAGE(kNothingToJudge, "no .cpp, .py, .java or .js file with a solution in this folder",
            "이 폴더에는 solution이 들어 있는 .cpp, .py, .java, .js 파일이 없습니다")
KIT_MESSAGE(kOtherLanguage, "only C++, Python, Java and JavaScript files can be judged",
            "C++, Python, Java, JavaScript 파일만 채점할 수 있습니다")
KIT_MESSAGE(kNoSuchRoom, "there is no room {0} in {1#room}",
            "대기실이 {1#}개뿐이어서 {0}번 대기실은 없습니다")

KIT_MESSAGE(kNoRoom, "no room found; a room looks like {0}",
            "대기실을 찾지 못했습니다. 대기실은 이렇게 적습니다: {0}")
KIT_MESSAGE(kOpenComment, "the text ends inside this comment",
            "이 주석이 닫히기 전에 입력이 끝났습니다")
KIT_MESSAGE(kTooDeep, "brackets are nested more than {0} levels deep", "괄호가 {0}겹보다 깊습니다")
KIT_MESSAGE(kClosesNothing, "this bracket closes nothing; is the start cut off?",
            "이 괄호와 짝이 되는 여는 괄호가 없습니다. 앞부분이 잘리지 않았나요?")
KIT_MESSAGE(kWrongBracket, "this bracket does not match the one at {0}",
            "이 괄호는 {0}의 괄호와 짝이 맞지 않습니다")
KIT_MESSAGE(kEndsInRoom, "the text ends inside room {1}: the bracket at {0} is never closed",
            "{1}번 대기실 중간에서 입력이 끝났습니다. {0}의 괄호가 닫히지 않았습니다")
KIT_MESSAGE(kEndsEarly, "the text ends too early: the bracket at {0} is never closed",
            "입력이 중간에 끝났습니다. {0}의 괄호가 닫히지 않았습니다")
KIT_MESSAGE(kCodeIsNotRun, "code is not run; write the repeated rooms out",
            "코드는 실행하지 않습니다. 반복되는 대기실을 모두 적어 주세요")
KIT_MESSAGE(kBlankInBrackets, "a blank line inside brackets: is this another room?",
            "괄호 안에 빈 줄이 있습니다. 여기부터 다른 대기실인가요?")
KIT_MESSAGE(kRowStartsHere, "does a row start here? Put each row in brackets",
            "여기서 새 행이 시작하나요? 행마다 괄호로 묶어 주세요")
KIT_MESSAGE(kRowOrRoom, "is this a row, or a room of one row? Use [ ] for rooms",
            "행인지 한 행짜리 대기실인지 알 수 없습니다. 대기실은 [ ]로 묶어 주세요")
KIT_MESSAGE(kOutsideRooms, "these cells are not inside any room; is a bracket missing?",
            "이 칸들은 어느 대기실에도 속하지 않습니다. 괄호가 빠지지 않았나요?")
KIT_MESSAGE(kEndsAtComment,
            "does a room end at this comment? Put a blank line here, or remove the comment",
            "이 주석에서 대기실이 끝나나요? 빈 줄을 넣거나 주석을 지워 주세요")

KIT_MESSAGE(kEmptyCell, "an empty cell", "비어 있는 칸이 있습니다")
KIT_MESSAGE(kLoneCell, "a single cell among whole rows; is part of a row missing?",
            "다른 행과 달리 한 칸만 있습니다. 행의 일부가 빠지지 않았나요?")
KIT_MESSAGE(kEmptyString, "an empty string where cells should be",
            "칸이 있어야 할 자리에 빈 문자열이 있습니다")
KIT_MESSAGE(kNoCells, "there are no cells in these brackets", "이 괄호 안이 비어 있습니다")
KIT_MESSAGE(kNotACell, "'{0}' is not a cell, in \"{1}\"; a cell is P, O or X",
            "\"{1}\"에 쓸 수 없는 문자('{0}')가 있습니다. P, O, X만 쓸 수 있습니다")
KIT_MESSAGE(kLookalike,
            "'{0}' is not a cell, in \"{1}\"; a cell is P, O or X, in plain Latin letters",
            "\"{1}\"에 모양만 비슷한 문자('{0}')가 있습니다. 영문자 P, O, X만 쓸 수 있습니다")
KIT_MESSAGE(kZeroForO, "the digit 0, probably meant as the letter O",
            "숫자 0이 있습니다. 영문자 O를 잘못 적은 것 같습니다")
KIT_MESSAGE(kNameOrCells, "\"{0}\" could be a name or cells",
            "\"{0}\" 부분이 변수 이름인지 대기실 내용인지 알 수 없습니다")
KIT_MESSAGE(kZeroOrLabel, "is the 0 before these cells a label, or meant as the letter O?",
            "이 칸들 앞의 0이 번호인지 영문자 O인지 알 수 없습니다")
KIT_MESSAGE(
    kCellsOrProse,
    "\"{0}\" reads as cells, but is part of a sentence; if it is no room, remove this line",
    "문장 속의 \"{0}\" 부분이 대기실 내용처럼 보입니다. 대기실이 아니라면 이 줄을 지워 주세요")
KIT_MESSAGE(kRowNotFive, "room {0}, row {1} has {2#cell} ({3}), not 5",
            "{0}번 대기실의 {1}행({3})이 5칸이 아니라 {2#}칸입니다")
KIT_MESSAGE(kRaggedRow, "room {0}, row {1} has {2#cell} ({3}), but row 1 has {4}",
            "{0}번 대기실의 1행은 {4}칸인데 {1}행({3})은 {2#}칸입니다")
KIT_MESSAGE(kHeightNotFive, "room {0} has {1#row}, not 5",
            "{0}번 대기실이 5행이 아니라 {1#}행입니다")
KIT_MESSAGE(kOneRowOrSeveral, "these cells could be one row or several; put each row in brackets",
            "한 행인지 여러 행인지 알 수 없습니다. 행마다 괄호로 묶어 주세요")
KIT_MESSAGE(kLinesOrColumns,
            "under this header, each line may be a room, or each column may be a room; if each "
            "line is, remove the header or name the columns row1, row2 and so on; if each column "
            "is, swap the table's rows and columns, and leave the header out",
            "이 머리글로는 한 줄이 대기실 하나인지, 한 열이 대기실 하나인지 알 수 없습니다. 한 "
            "줄이 대기실이면 머리글을 지우거나 1행, 2행처럼 바꾸세요. 한 열이 대기실이면 표의 행과 "
            "열을 바꾸고 머리글은 빼 주세요")
KIT_MESSAGE(
    kRowsOrColumns,
    "under this header, each line may be a row of a room, or each column may be a room; if each "
    "line is a row, remove the header; if each column is a room, write the rooms as grids, one "
    "below the other",
    "이 머리글로는 한 줄이 대기실의 한 행인지, 한 열이 대기실 하나인지 알 수 없습니다. 한 줄이 한 "
    "행이면 머리글을 지우세요. 한 열이 대기실이면 대기실을 격자로 바꿔 위아래로 적어 주세요")
KIT_MESSAGE(kColourCodes,
            "the text contains a terminal's colour codes (ANSI escape sequences); remove them, or "
            "print the rooms again without colour",
            "터미널 색상 코드(ANSI 이스케이프 시퀀스)가 들어 있습니다. 색상 코드를 지우거나 색상 "
            "없이 다시 출력해 주세요")

KIT_MESSAGE(kLostCell, "a cell is missing or mistyped here", "여기에 칸이 빠졌거나 잘못 적혔습니다")
KIT_MESSAGE(kLostRow, "a row is missing or mistyped here", "여기에 행이 빠졌거나 잘못 적혔습니다")
KIT_MESSAGE(kLostRoom, "a room is missing or mistyped here",
            "여기에 대기실이 빠졌거나 잘못 적혔습니다")
KIT_MESSAGE(kShapedLikeRoom, "these lines look like a mistyped room",
            "대기실을 잘못 적은 것 같습니다")
KIT_MESSAGE(kLineShapedLikeRoom,
            "this line has the shape of a room: write it with P, O and X, or if it is no room, "
            "remove it or put it in brackets",
            "이 줄은 대기실과 모양이 같습니다. 대기실이라면 P, O, X로 적고, 아니라면 지우거나 "
            "대괄호로 묶어 주세요")
KIT_MESSAGE(kSetTitleOff, "if this is a title, put blank lines around it",
            "제목이라면 위아래에 빈 줄을 넣어 주세요")
KIT_MESSAGE(kPartRooms, "if these are several rooms, put a blank line between them",
            "대기실이 여러 개라면 사이에 빈 줄을 넣어 주세요")
KIT_MESSAGE(kBlankEndsRoom, "a blank line or a title ends a room",
            "빈 줄이나 제목이 나오면 대기실이 끝납니다")

KIT_MESSAGE(kLettersAsRow, "note: a list of single letters is read as a row, not as a room",
            "참고: 글자 하나씩으로 된 목록은 대기실이 아니라 행으로 읽었습니다")
KIT_MESSAGE(kNotCutIntoFives, "note: this is read as one room, not cut into rooms of 5x5",
            "참고: 5x5로 나누지 않고 대기실 하나로 읽었습니다")
KIT_MESSAGE(kRowAsRoom, "note: this one row is read as a whole room",
            "참고: 이 한 행을 대기실 하나로 읽었습니다")
KIT_MESSAGE(kCommentSkipped, "note: the cells in this comment, and in any other, are skipped",
            "참고: 이 주석을 비롯해 주석 안에 있는 칸은 모두 건너뛰었습니다")
KIT_MESSAGE(kZerosSkipped,
            "note: this line of zeros is skipped; if it is a room, type it with the letter O",
            "참고: 숫자 0이 늘어선 이 줄은 건너뛰었습니다. 대기실이라면 영문자 O로 입력하세요")
KIT_MESSAGE(
    kLineAsRoom,
    "note: each line is read as one room; if the rooms stand side by side, put them one below the "
    "other",
    "참고: 한 줄을 대기실 하나로 읽었습니다. 대기실을 옆으로 나란히 적었다면 위아래로 옮겨 주세요")
