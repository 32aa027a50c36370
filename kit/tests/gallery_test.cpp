// Every file in submissions/ gets its folder's verdict from a real process. "Judge says: text" in
// it requires that text in the JSON report, "Judge does not say: text" forbids it, and "the
// mistake" marks the line that is reported.
#include <algorithm>

#include "hangul.h"
#include "submissions.h"

namespace kit {
namespace {

namespace fs = std::filesystem;

class Gallery : public testing::TestWithParam<std::string> {};

TEST_P(Gallery, GetsItsVerdict) try {
    const std::string& file = GetParam();
    std::string source = read_file(file);
    std::erase(source, '\r');
    const std::vector<std::string> lines = split(source, '\n');
#ifndef __linux__
    if (has(lines.at(0), "memory")) GTEST_SKIP() << "memory is limited only on Linux";
#endif
    const std::string json = judge_briefly(file, fs::path(file).parent_path().filename());
    const std::string marker = "Judge says: ";
    const std::string negated_marker = "Judge does not say: ";
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (has(lines[i], marker)) {
            EXPECT_HAS(json, lines[i].substr(lines[i].find(marker) + marker.size()));
        } else if (has(lines[i], negated_marker)) {
            const std::string part =
                lines[i].substr(lines[i].find(negated_marker) + negated_marker.size());
            EXPECT_FALSE(has(json, part)) << json;
        } else if (has(lines[i], " the mistake")) {
            EXPECT_HAS(json, "\"line\": " + std::to_string(i + 1) + ",");
        }
    }
} catch (const MachineError& error) {
    skip_or_fail(error);
}

class Variants : public testing::TestWithParam<std::string> {};

TEST_P(Variants, AreAcceptedAsTheyAreAndSayTheirIdeaInKorean) try {
    EXPECT_HAS(judge_briefly(GetParam(), "AC", /*calls=*/2000), R"("warnings": [])");
    EXPECT_TRUE(has_hangul(read_file(GetParam()).substr(0, 400)));
} catch (const MachineError& error) {
    skip_or_fail(error);
}

INSTANTIATE_TEST_SUITE_P(, Variants, testing::ValuesIn(files_in("alt_solutions/variants")),
                         name_of_file_test);
INSTANTIATE_TEST_SUITE_P(, Gallery, testing::ValuesIn(files_in("kit/tests/submissions")),
                         name_of_file_test);

}  // namespace
}  // namespace kit
