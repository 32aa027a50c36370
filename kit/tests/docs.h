// What the tests of the docs share. With DISTANCING_REWRITE_DOCS set, they rewrite what is out of
// date.
#pragma once

#include <gtest/gtest.h>

#include <cstdlib>
#include <fstream>
#include <string>

#include "helpers.h"

namespace kit {

inline void expect_page(const std::string& page, const std::string& text) {
    if (std::getenv("DISTANCING_REWRITE_DOCS") != nullptr) std::ofstream(source_path(page)) << text;
    EXPECT_EQ(read_file(source_path(page)), text)
        << "DISTANCING_REWRITE_DOCS=1 ctest --preset test -R docs brings this up to date";
}

}  // namespace kit
