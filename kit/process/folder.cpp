#include "process/folder.h"

#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <system_error>
#include <thread>

#include "common/trouble.h"
#include "process/programs.h"

namespace kit {

TemporaryFolder::TemporaryFolder() {
    const std::string chosen = value_of("TMPDIR");
    const auto parent = std::filesystem::absolute(chosen.empty() ? "/tmp" : chosen);
    std::string name = parent / "distancing-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) {
        throw MachineError(Trouble::kNoFolder, {parent.string(), std::strerror(errno)});
    }
    path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
    // A process that was just killed may still add a file while the folder is being emptied.
    std::error_code error;
    for (int tries = 0; tries < 5; ++tries) {
        std::filesystem::remove_all(path_, error);
        if (!error) return;
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
}

std::filesystem::path TemporaryFolder::write(const std::filesystem::path& name,
                                             std::string_view content) const {
    std::filesystem::path file = path_ / name;
    std::error_code ignored;  // the write fails too
    std::filesystem::create_directories(file.parent_path(), ignored);
    if (!(std::ofstream(file, std::ios::binary) << content << std::flush)) {
        throw MachineError(Trouble::kCannotWrite, {file.string(), std::strerror(errno)});
    }
    return file;
}

}  // namespace kit
