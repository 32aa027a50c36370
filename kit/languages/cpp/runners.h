// Runners for a C++ source: the plain build, and those that look for undefined behaviour.
#pragma once

#include <memory>
#include <string>

#include "judge/factory.h"
#include "languages/submission.h"

namespace kit {

std::unique_ptr<RunnerFactory> make_cpp_factory(const std::string& path, SharedTools& tools);

}  // namespace kit
