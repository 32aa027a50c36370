// Joins a copy of the user's file, with nothing ahead of it, to the driver.
#include "submission.cpp"  // NOLINT(bugprone-suspicious-include)

#include "entry.h"

// ::main finds this only if the user's file declares no main.
namespace distancing_fallback {
struct distancing_absent;
extern distancing_absent main;
template <class distancing_type>
constexpr bool distancing_present = true;
template <>
constexpr bool distancing_present<distancing_absent> = false;
}  // namespace distancing_fallback
using namespace distancing_fallback;

extern const bool distancing_has_main = distancing_present<decltype(::main)>;

void distancing_call(const char* distancing_cells, void (*distancing_put)(long long)) {
    distancing_places distancing_rooms(5);
    for (auto& distancing_room : distancing_rooms) {
        distancing_room = ::std::vector<::std::string>(5);
        for (auto& distancing_row : distancing_room) {
            distancing_row.assign(distancing_cells, 5);
            distancing_cells += 5;
        }
    }
    for (const auto distancing_value : distancing_solve(distancing_rooms, 0)) {
        distancing_put(distancing_value | 0LL);  // compiles for integers only
    }
}
