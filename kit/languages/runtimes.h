// Factories for the languages that run in an installed runtime: Python, JavaScript and Java.
#pragma once

#include <memory>
#include <string>

#include "judge/factory.h"
#include "languages/submission.h"

namespace kit {

std::unique_ptr<RunnerFactory> make_python_factory(const std::string& path, SharedTools& tools);
std::unique_ptr<RunnerFactory> make_javascript_factory(const std::string& path, SharedTools& tools);
std::unique_ptr<RunnerFactory> make_java_factory(const std::string& path, SharedTools& tools);

}  // namespace kit
