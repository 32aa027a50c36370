// For libFuzzer. Any text is refused with a place, or gives rectangles of P, O and X.
#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <optional>

#include "reader/file.h"
#include "reader/reader.h"

namespace {

void require(bool condition) {
    if (!condition) std::abort();
}

std::optional<kit::Places> read(const std::string& bytes, kit::Sizes sizes) {
    kit::Places places;
    try {
        kit::read_rooms(kit::text_of("in", bytes), sizes,
                        [&](const kit::Room& room, kit::Layout) { places.push_back(room); });
    } catch (const kit::InputError& error) {
        require(error.remark.place.starts_with("in:"));
        return std::nullopt;
    }
    require(!places.empty());
    for (const kit::Room& room : places) {
        require(!room.empty() && !room[0].empty());
        require(sizes == kit::Sizes::kAny ||
                (room.size() == kit::kSide && room[0].size() == kit::kSide));
        for (const std::string& row : room) {
            require(row.size() == room[0].size() &&
                    row.find_first_not_of("POX") == std::string::npos);
        }
    }
    return places;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string bytes(data, data + size);
    for (const kit::Sizes sizes : {kit::Sizes::kFiveByFive, kit::Sizes::kAny}) {
        const std::optional<kit::Places> places = read(bytes, sizes);
        const bool has_columns = places && std::ranges::any_of(*places, [](const auto& room) {
                                     return room[0].size() == 1;
                                 });
        if (places && !has_columns) require(read(kit::to_text(*places), sizes) == places);
    }
    return 0;
}
