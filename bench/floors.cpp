#include "floors.h"

#include <cstdint>
#include <string>

namespace bench {
namespace {

std::uint64_t word(const std::string& row) {
    const auto byte = [&](int column) {
        return std::uint64_t{static_cast<unsigned char>(row[column])} << column * 8;
    };
    return byte(0) | byte(1) | byte(2) | byte(3) | byte(4);
}

}  // namespace

kit::Checker load_rows_only() {
    // The result depends on every byte, so no load can be optimised away.
    return [](const kit::Room& room) {
        return (word(room[0]) ^ word(room[1]) ^ word(room[2]) ^ word(room[3])) != word(room[4]);
    };
}

std::vector<int> return_five_ones(kit::Places /*places*/) { return {1, 1, 1, 1, 1}; }

}  // namespace bench
