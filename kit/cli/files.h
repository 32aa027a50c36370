// From the paths on the command line to the files to judge.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "report/words.h"

namespace kit {

struct FileToJudge {
    std::string path;
    bool named = true;  // or else found in a folder, where not everything is an attempt
    std::optional<Message> reason_to_skip;
};

// Checks them all, so that a typo in the last name does not cost the wait for the others.
std::vector<FileToJudge> files_to_judge(const std::vector<std::string>& paths);

}  // namespace kit
