#include "cli/files.h"

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <set>

#include "languages/languages.h"
#include "reader/file.h"

namespace kit {
namespace {

namespace fs = std::filesystem;

// What a build tool or a package manager fills, and nobody writes an attempt in.
bool is_generated(const fs::path& folder) {
    static const std::set<std::string> names{"build",         "CMakeFiles", "node_modules", "out",
                                             "site-packages", "target",     "venv"};
    const std::string name = folder.filename();
    std::error_code ignored;
    return names.contains(name) || name.starts_with("cmake-build-") ||
           fs::exists(folder / "CMakeCache.txt", ignored) ||
           fs::exists(folder / "pyvenv.cfg", ignored);
}

// Such as attempt.txt. A README may quote a solution, but is no attempt.
bool is_misnamed_attempt(const fs::path& file) {
    constexpr std::uintmax_t kLargestAttempt = 100'000;
    std::error_code ignored;
    if (fs::file_size(file, ignored) > kLargestAttempt || access(file.c_str(), R_OK) != 0)
        return false;
    const std::string text = Submission(file).source;
    const bool is_text = !text.contains('\0');
    return is_text && file.extension() != ".md" &&
           (text.contains("solution(") || text.contains("solution (") ||
            text.contains("solution ="));
}

void add_sources(const fs::path& folder, std::vector<std::string>& files) {
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
        const fs::path& path = entry->path();
        std::error_code ignored;
        if (path.filename().string()[0] == '.') continue;
        if (!entry->is_directory(ignored)) {
            if (has_known_extension(path) || is_in_another_language(path) ||
                is_misnamed_attempt(path))
                files.push_back(path);
        } else if (!entry->is_symlink(ignored) && !is_generated(path)) {
            add_sources(path, files);
        }
    }
    if (error) refuse_file(folder, error.value());
}

std::optional<Message> reason_to_skip(const std::string& file) {
    std::error_code ignored;
    if (is_in_another_language(file)) return Message::kSkippedLanguage;
    if (!has_known_extension(file)) return Message::kSkippedExtension;
    if (!fs::is_regular_file(file, ignored)) return Message::kSkippedNotAFile;
    if (access(file.c_str(), R_OK) != 0) return Message::kSkippedUnreadable;
    return std::nullopt;
}

void add_folder(const std::string& folder, std::vector<FileToJudge>& files) {
    std::vector<std::string> paths;
    add_sources(folder, paths);
    if (std::ranges::all_of(paths, is_in_another_language)) {
        throw InputError({folder, Input::kNothingToJudge});
    }
    std::ranges::sort(paths);
    for (const std::string& path : paths) files.push_back({path, false, reason_to_skip(path)});
}

void add_named_file(const std::string& file, std::vector<FileToJudge>& files) {
    std::error_code ignored;
    if (access(file.c_str(), R_OK) != 0) refuse_file(file, errno);
    if (!fs::is_regular_file(file, ignored)) throw InputError({file, Input::kNotAFile});
    if (is_in_another_language(file)) throw InputError({file, Input::kOtherLanguage});
    files.push_back({file, true, std::nullopt});
}

}  // namespace

std::vector<FileToJudge> files_to_judge(const std::vector<std::string>& paths) {
    std::vector<FileToJudge> files;
    for (const std::string& path : paths) {
        std::error_code ignored;
        if (fs::is_directory(path, ignored)) {
            add_folder(path, files);
        } else {
            add_named_file(path, files);
        }
    }
    return files;
}

}  // namespace kit
