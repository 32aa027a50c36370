#include "approaches/tracing.h"

namespace kit {

#define KIT_TRACED(id) TracedApproach make_traced_##id();
#include "traced_list.inc"
#undef KIT_TRACED

const std::vector<TracedApproach>& traced_approaches() {
    static const std::vector<TracedApproach> table{
#define KIT_TRACED(id) make_traced_##id(),
#include "traced_list.inc"
#undef KIT_TRACED
    };
    return table;
}

const TracedApproach* find_traced(std::string_view name) {
    for (const TracedApproach& approach : traced_approaches()) {
        if (approach.name == name) return &approach;
    }
    return nullptr;
}

}  // namespace kit
