// Screens C++ sources by compiling many into one program, each in a namespace of its own.
#pragma once

#include <memory>
#include <string>

#include "judge/factory.h"
#include "languages/submission.h"

namespace kit {

// `needs` are the flags without which the unedited file does not build.
std::unique_ptr<Screener> make_cpp_screener(const std::string& users_path,
                                            const Toolchain& toolchain, Checks checks,
                                            const Arguments& needs, TimeAccount& account);

}  // namespace kit
