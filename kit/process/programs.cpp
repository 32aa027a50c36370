#include "process/programs.h"

#include <unistd.h>

#include <cctype>
#include <cstdlib>
#include <filesystem>
#include <sstream>

namespace kit {

std::string value_of(const char* variable) {
    const char* value = std::getenv(variable);
    return value == nullptr ? "" : value;
}

std::string find_program(const std::string& name) {
    const char* path = std::getenv("PATH");
    const bool bare = !name.contains('/');
    std::istringstream folders(!bare ? "." : path == nullptr ? "/usr/bin:/bin" : path);
    for (std::string folder; std::getline(folders, folder, ':');) {
        std::error_code error;
        const auto file = std::filesystem::absolute(std::filesystem::path(folder) / name, error);
        if (std::filesystem::is_regular_file(file, error) && access(file.c_str(), X_OK) == 0)
            return file;
    }
    return "";
}

Arguments words_of(const char* variable) {
    const std::string text = value_of(variable);
    if (!find_program(text).empty()) return {text};  // a path with spaces
    Arguments words(1);
    char quote = '\0';
    for (const char letter : text) {
        if (letter == quote || (quote == '\0' && (letter == '"' || letter == '\''))) {
            quote = letter == quote ? '\0' : letter;
        } else if (quote != '\0' || std::isspace(static_cast<unsigned char>(letter)) == 0) {
            words.back() += letter;
        } else if (!words.back().empty()) {
            words.emplace_back();
        }
    }
    if (words.back().empty()) words.pop_back();
    return words;
}

Arguments find_command(const char* variable, const Arguments& names) {
    if (Arguments words = words_of(variable); !words.empty()) {
        const std::string path = find_program(words[0]);
        if (path.empty()) throw MachineError(Trouble::kBadVariable, {variable, words[0]});
        words[0] = path;
        return words;
    }
    for (const std::string& name : names) {
        if (const std::string path = find_program(name); !path.empty()) return {path};
    }
    throw MachineError(Trouble::kNoProgram, {names[0], variable});
}

Arguments operator+(Arguments first, const Arguments& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

}  // namespace kit
