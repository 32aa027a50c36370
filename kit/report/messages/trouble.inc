// The words for each kit::Trouble: English, then Korean. words.h explains the placeholders.
KIT_MESSAGE(kNoProgram, "{0} is not installed, or not on the PATH; install it, or set {1}",
            "{0} 프로그램을 PATH에서 찾지 못했습니다. 설치하거나 {1} 환경 변수를 지정하세요")
KIT_MESSAGE(kMissingPackage,
            "the file imports {0}, which is not installed for {1}; install it there, or set PYTHON",
            "코드에서 쓰는 {0} 패키지가 {1}에 설치되어 있지 않습니다. 패키지를 설치하거나 PYTHON "
            "환경 변수를 지정하세요")
KIT_MESSAGE(kBadVariable, "{0} names no program: {1}",
            "{0} 환경 변수가 가리키는 프로그램이 없습니다: {1}")
KIT_MESSAGE(kBadCompiler,
            "{0} cannot build even a right C++17 file; check CXX and CXXFLAGS, and the space in "
            "TMPDIR\n{1}",
            "{0} 컴파일러로는 올바른 C++17 파일도 빌드되지 않습니다. CXX, CXXFLAGS와 TMPDIR의 남은 "
            "공간을 확인하세요\n{1}")
KIT_MESSAGE(
    kBuildFailed,
    "the build failed for a reason outside the file; check the memory, and the space in "
    "TMPDIR\n{0}",
    "코드와 상관없는 이유로 빌드하지 못했습니다. 메모리와 TMPDIR의 남은 공간을 확인하세요\n{0}")
KIT_MESSAGE(kCannotStart,
            "{0} does not start here; the kit needs Python 3.8, a JDK 11 or Node 12, or later, for "
            "their files\n{1}",
            "{0} 프로그램을 실행하지 못했습니다. 언어에 따라 Python 3.8, JDK 11, Node 12 이상이 "
            "필요합니다\n{1}")
KIT_MESSAGE(kStalled,
            "{0} did not finish in {1} s, though it had not used up its CPU time; the machine may "
            "be too busy",
            "{0} 실행이 CPU 시간을 다 쓰지 않았는데도 {1}초 안에 끝나지 않았습니다. 컴퓨터가 너무 "
            "바쁜 것 같습니다")
KIT_MESSAGE(kNoFolder, "cannot make a temporary folder in {0} ({1})",
            "{0}에 임시 폴더를 만들 수 없습니다({1})")
KIT_MESSAGE(kCannotWrite, "cannot write {0} ({1})", "{0} 파일에 쓸 수 없습니다({1})")
KIT_MESSAGE(kNoOutput, "cannot write to standard output", "표준 출력에 쓸 수 없습니다")
KIT_MESSAGE(kNoProcess, "cannot run {0} ({1})", "{0} 프로세스를 실행할 수 없습니다({1})")
