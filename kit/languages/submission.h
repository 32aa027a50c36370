// A user's file, and what is needed to run a copy of it.
#pragma once

#include <filesystem>
#include <mutex>
#include <optional>
#include <string>

#include "languages/cpp/toolchain.h"
#include "process/folder.h"

namespace kit {

// A user's file as UTF-8, as if pasted into a browser. Only copies of it are ever run.
struct Submission {
    explicit Submission(const std::string& file);

    std::string path;
    std::string source;
};

// Holds one copy of a source text, what is built from it, and whatever that writes as it runs.
class BuildFolder : public TemporaryFolder {
public:
    explicit BuildFolder(TimeAccount& account);

    [[nodiscard]] TimeAccount& account() const { return account_; }

    // A job that runs in the subfolder `files`.
    [[nodiscard]] Job job(Arguments arguments, Arguments environment = {}) const;

private:
    TimeAccount& account_;
};

// What all the files of one command share. Several threads may use it at once.
class SharedTools {
public:
    SharedTools();
    [[nodiscard]] std::string driver(const char* name) const { return folder_.path() / name; }
    const Toolchain& toolchain();  // found when the first C++ file needs it

private:
    TemporaryFolder folder_;
    std::mutex mutex_;
    std::optional<Toolchain> toolchain_;
};

}  // namespace kit
