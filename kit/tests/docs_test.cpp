// The docs stay true: their commands print what they show, their links lead somewhere, and what
// they say about installing holds.
#include "docs.h"

#include "process/programs.h"
#include "shell.h"

namespace kit {
namespace {

class Docs : public testing::TestWithParam<std::string> {};
class DocsWithCommands : public Docs {};

// In a ```console block, "$ " starts a command and the lines up to the next are its output.
TEST_P(DocsWithCommands, PrintWhatIsShown) {
    if (has(read_file(source_path(GetParam())), "$ distancing judge kit/tests/fixes/") &&
        find_program("python3").empty())
        GTEST_SKIP() << "python3 is not installed";
    std::string text;
    bool inside = false;
    int commands = 0;
    for (const std::string& line : split(read_file(source_path(GetParam())), '\n')) {
        if (line.starts_with("```")) inside = line == "```console";
        if (inside && line.starts_with("$ ")) {
            text += line + '\n' + Shell().run("cd \"$KIT\"; exec 2>&1; " + line.substr(2)).out;
            ++commands;
        } else if (!inside || line.starts_with("```")) {
            text += line + '\n';
        }
    }
    EXPECT_GT(commands, 0);
    expect_page(GetParam(), text);
}

TEST_P(Docs, LinksLeadToFiles) {
    const std::filesystem::path page = source_path(GetParam());
    std::string text;
    bool is_code = false;  // where a lambda's `](` is no link
    for (const std::string& line : split(read_file(page), '\n')) {
        if (line.starts_with("```")) is_code = !is_code;
        if (!is_code) text += line + '\n';
    }
    ASSERT_PRED2(has, text, "](");
    for (std::size_t at = 0; (at = text.find("](", at)) != std::string::npos;) {
        at += 2;
        const std::string target = text.substr(at, text.find_first_of(")#", at) - at);
        EXPECT_TRUE(has(target, "://") || std::filesystem::exists(page.parent_path() / target))
            << target;
    }
}

INSTANTIATE_TEST_SUITE_P(, Docs,
                         testing::Values("README.md", "README.ko.md", "alt_solutions/README.md",
                                         "alt_solutions/README.ko.md", "kit/README.md",
                                         "kit/CONTRIBUTING.md", "alt_solutions/mistakes/README.md",
                                         "alt_solutions/mistakes/README.ko.md", "tests/README.md",
                                         "bench/README.md"));
INSTANTIATE_TEST_SUITE_P(, DocsWithCommands,
                         testing::Values("README.md", "README.ko.md", "alt_solutions/README.md",
                                         "alt_solutions/README.ko.md", "kit/README.md"));

TEST(Package, WorksWhereverItIsUnpacked) {
    const Result result = Shell().run(
        "set -e; '" KIT_CPACK "' --config '" KIT_BINARY_DIR
        "/CPackConfig.cmake' -B . >&2\n"
        "tar xzf distancing-*.tar.gz; cd distancing-*/share/distancing\n"
        "ls bfs.cpp case_analysis.cpp exclude_direction.cpp neighbour_counting.cpp "
        "mistakes/zero_for_o.cpp study.html\n"
        "../../bin/distancing solve example.txt; ../../bin/distancing judge solution.cpp");
    EXPECT_EQ(result.status, 0) << result.err;
    EXPECT_HAS(result.out, "[1, 0, 1, 1, 1]\nsolution.cpp: AC, no fault in 200,000 rooms\n");
}

}  // namespace
}  // namespace kit
