// Joins a copy of the DISTANCING_MINE file, with nothing ahead of it, to the benchmark.
#include "submission.cpp"  // NOLINT(bugprone-suspicious-include)

#include "entry.h"

namespace distancing_detail {

inline ::std::vector<int> as_ints(::std::vector<int>&& distancing_answer) {
    return static_cast<::std::vector<int>&&>(distancing_answer);
}

template <class distancing_type>
::std::vector<int> as_ints(const distancing_type& distancing_answer) {
    return ::std::vector<int>(distancing_answer.begin(), distancing_answer.end());
}

}  // namespace distancing_detail

#ifdef _WIN32
#define DISTANCING_EXPORT __declspec(dllexport)
#else
#define DISTANCING_EXPORT __attribute__((visibility("default")))
#endif

DISTANCING_EXPORT ::std::vector<int> distancing_mine(distancing_places distancing_rooms) {
    return distancing_detail::as_ints(distancing_solve(distancing_rooms, 0));
}
