#include "shell.h"

#include "process/process.h"
#include "process/programs.h"
#include "reader/file.h"
#include "reader/reader.h"

namespace kit {

Places rooms_in(const std::string& text) {
    Places places;
    const Text input = text_of("text", text);
    read_rooms(input, Sizes::kFiveByFive,
               [&](const Room& room, Layout) { places.push_back(room); });
    return places;
}

Result Shell::run(const std::string& script) const {
    const TemporaryFolder streams;
    Job job;
    job.arguments = {"/bin/sh", "-c", "exec >\"$0/out\" 2>\"$0/err\"\n" + script, streams.path()};
    job.environment = {"PATH=" KIT_BINARY_DIR ":" + value_of("PATH"),
                       std::string("KIT=") + KIT_SOURCE_DIR, "LC_ALL=", "LC_MESSAGES=", "LANG=C"};

    job.folder = folder.path();
    const Ending ending = run_to_end(job);
    return {ending.code + (ending.by_signal ? 128 : 0), read_file(streams.path() / "out"),
            read_file(streams.path() / "err")};
}

}  // namespace kit
