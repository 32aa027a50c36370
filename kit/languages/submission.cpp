#include "languages/submission.h"

#include <utility>

#include "driver_files.h"
#include "process/programs.h"
#include "reader/file.h"

namespace kit {

Submission::Submission(const std::string& file)
    : path(file), source(read_bytes(file == "-" ? "./-" : file)) {
    // Bytes that are not text are left as they are, for the compiler to complain about.
    if (Decoded decoded = decode(source); decoded.complete) source = std::move(decoded.utf8);
}

BuildFolder::BuildFolder(TimeAccount& account) : account_(account) { write("files/.keep", ""); }

Job BuildFolder::job(Arguments arguments, Arguments environment) const {
    const std::string files = path() / "files";
    Job result{std::move(arguments),
               std::move(environment) + Arguments{"TMPDIR=" + files, "LC_ALL=C.UTF-8"}, files};
    result.stack_limit = 8 * kMiB;
    result.account = &account_;
    return result;
}

SharedTools::SharedTools() {
    for (const auto& [name, content] : kEmbeddedFiles) folder_.write(name, content);
}

const Toolchain& SharedTools::toolchain() {
    const std::lock_guard lock(mutex_);
    return toolchain_ ? *toolchain_ : toolchain_.emplace(folder_.path() / "cpp");
}

}  // namespace kit
