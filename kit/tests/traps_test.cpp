// What the study guide says of its code is true of that code. Each trap ends in a comment
// <!-- trap: OLD => NEW -->, which is the edit that falls into it.
#include <regex>

#include "submissions.h"

namespace kit {
namespace {

std::vector<std::string> all_matches(const std::string& text, const char* pattern) {
    const std::regex regex(pattern);
    std::vector<std::string> found;
    for (std::sregex_iterator match(text.begin(), text.end(), regex), end; match != end; ++match) {
        found.push_back(match->str(1));
    }
    return found;
}

// The part of a guide on one approach.
struct Section {
    std::string file;
    std::string code;  // its C++ blocks
    std::string prose;
    std::vector<std::string> traps;  // the items of its only list with dashes
};

std::vector<Section> sections_in(const std::string& page) {
    std::vector<Section> sections(1);
    std::string fence;
    for (const std::string& line : split(read_file(source_path("alt_solutions/" + page)), '\n')) {
        if (line.starts_with("## ") || line.starts_with("### ")) sections.emplace_back();
        Section& section = sections.back();
        if (line.starts_with("```")) {
            fence = fence.empty() ? line : "";
        } else if (!fence.empty()) {
            if (fence == "```cpp") section.code += line + '\n';
        } else if (line.starts_with("<!-- code: ")) {
            if (section.file.empty()) section.file = split(line, ' ').at(2);
        } else {
            section.prose += line + '\n';
            if (line.starts_with("- ")) section.traps.push_back(line);
            if (line.starts_with("  ") && !section.traps.empty()) section.traps.back() += line;
        }
    }
    const auto quotes_nothing = [](const Section& section) { return section.file.empty(); };
    std::erase_if(sections, quotes_nothing);
    return sections;
}

std::vector<std::string> edits_of(const std::string& trap) {
    return all_matches(trap, "<!-- trap: (.*?) -->");
}

std::string with_trap(const Section& section, const std::string& trap) {
    const std::string arrow = " => ";
    std::string source = read_file(source_path("alt_solutions/" + section.file));
    for (const std::string& edit : edits_of(trap)) {
        const std::string old_text = edit.substr(0, edit.find(arrow));
        EXPECT_HAS(section.code, old_text);
        source.replace(source.find(old_text), old_text.size(),
                       edit.substr(old_text.size() + arrow.size()));
    }
    return source;
}

TEST(GuideTraps, EachMakesTheQuotedCodeWrong) {
    const std::vector<Section> sections = sections_in("README.md");
    ASSERT_EQ(sections.size(), 7U);
    const TemporaryFolder folder;
    for (const Section& section : sections) {
        EXPECT_FALSE(section.traps.empty()) << section.file;
        for (const std::string& trap : section.traps) {
            const std::string path = folder.write("trap.cpp", with_trap(section, trap));
            const Verdict verdict =
                judge_file(path, language_of(path).effort, Seconds(0.5)).as_given.verdict;
            EXPECT_TRUE(verdict != Verdict::kAC && verdict != Verdict::kCE) << trap;
        }
    }
}

TEST(GuideTraps, AreTheSameInKorean) {
    const auto all_edits = [](const std::string& page) {
        std::vector<std::vector<std::string>> edits;
        for (const Section& section : sections_in(page)) {
            for (const std::string& trap : section.traps) edits.push_back(edits_of(trap));
        }
        return edits;
    };
    EXPECT_EQ(all_edits("README.ko.md"), all_edits("README.md"));
}

TEST(GuideDocs, NameOnlyWhatTheirCppNames) {
    for (const char* page : {"README.md", "README.ko.md"}) {
        std::string code_so_far = "PXP POXPO break";  // rooms, and what a trap would write
        for (const Section& section : sections_in(page)) {
            ASSERT_FALSE(section.code.empty()) << section.file;
            code_so_far += section.code;
            const std::vector<std::string> names = all_matches(code_so_far, "(\\w+)");
            for (const std::string& name : all_matches(section.prose, "`(\\w+)`")) {
                EXPECT_GT(std::ranges::count(names, name), 0) << page << ": " << name;
            }
        }
    }
}

}  // namespace
}  // namespace kit
