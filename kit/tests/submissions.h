// What the tests that judge real files share.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <string>

#include "languages/languages.h"
#include "report/verdict_json.h"
#include "shell.h"

namespace kit {

inline std::vector<std::string> files_in(const std::string& folder) {
    std::vector<std::string> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(source_path(folder))) {
        if (entry.is_regular_file()) files.push_back(entry.path());
    }
    std::ranges::sort(files);
    return files;
}

// It starts with the extension, by which CMakeLists.txt groups the tests.
inline std::string name_of_file_test(const testing::TestParamInfo<std::string>& test) {
    const std::filesystem::path file = test.param;
    return file.extension().string().substr(1) + "_" + file.stem().string();
}

// A language that is not installed skips the test. Any other trouble with the machine fails it.
inline void skip_or_fail(const MachineError& error) {
    if (error.trouble.kind == Trouble::kNoProgram) GTEST_SKIP() << Words()(error.trouble);
    FAIL() << Words()(error.trouble);
}

inline Judgement judge_file(const std::string& path, const Effort& effort, Seconds limit) {
    static SharedTools tools;
    const Language& language = language_of(path);
    return judge(*language.make_factory(path, tools),
                 {Submission(path).source, language.syntax, effort}, {limit});
}

// The search of a right file is short, since judge_test covers it. Returns the report's JSON.
inline std::string judge_briefly(const std::string& path, const std::string& verdict,
                                 std::size_t calls = 200) {
    const Submission file(path);
    const Seconds limit(verdict == "TLE" ? 0.2 : 20);
    const Effort effort = verdict == "AC" ? Effort{calls, 20, 40} : language_of(path).effort;
    const Language& language = language_of(path);
    const Judgement judgement = judge_file(path, effort, limit);
    const Report& report = judgement.as_given;
    std::string json = report_json(view_of({path, language.name, file.source, judgement}, {}));
    EXPECT_EQ(verdict_name(report.verdict), verdict) << json;
    EXPECT_EQ(report.counterexample.has_value(), verdict != "AC" && verdict != "CE");
    return json;
}

}  // namespace kit
