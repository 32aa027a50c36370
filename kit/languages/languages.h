// The table of languages.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "judge/factory.h"
#include "judge/judge.h"
#include "languages/submission.h"

namespace kit {

struct Language {
    std::string_view name;  // as in --json
    Arguments extensions;
    Syntax syntax;
    Effort effort;
    // `path` is the user's name for the file, for messages and for the headers beside it.
    std::unique_ptr<RunnerFactory> (*make_factory)(const std::string& path, SharedTools& tools);
};

// By its extension. A file with an unknown one is taken for C++.
const Language& language_of(const std::string& path);

// For a CE that may come from nothing but the file's name, says so in place of the compiler's
// words.
void explain_unknown_extension(const std::string& path, Report& report);

bool has_known_extension(const std::string& path);
bool is_in_another_language(const std::string& path);

}  // namespace kit
