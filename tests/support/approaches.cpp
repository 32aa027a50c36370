#include "support/approaches.h"

namespace kit {

#define KIT_APPROACH(id) Approach make_##id();
#include "approach_list.inc"
#undef KIT_APPROACH

const std::vector<Approach>& approaches() {
    static const std::vector<Approach> table{
#define KIT_APPROACH(id) make_##id(),
#include "approach_list.inc"
#undef KIT_APPROACH
    };
    return table;
}

const Approach* find_approach(std::string_view name) {
    for (const Approach& approach : approaches()) {
        if (approach.name == name) return &approach;
    }
    return nullptr;
}

}  // namespace kit
