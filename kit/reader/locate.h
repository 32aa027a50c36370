// Which room and row a refused character stands in.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "reader/remark.h"

namespace kit {

struct RoomAndRow {
    std::size_t room;  // both from 1
    std::size_t row;
};

// Empty unless that is certain. It reads the text several times, so it is for short ones.
std::optional<RoomAndRow> locate(const std::string& utf8, const Remark& error);

}  // namespace kit
