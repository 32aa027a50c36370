// Included after a user's file: calls its solution, however that takes the rooms. The benchmark
// uses it too. It includes nothing, since a new header could clash with the user's names.
// Its own names start with distancing_, out of reach of the user's macros.
//
// Screening includes it again after each edited copy, with DISTANCING_NAMESPACE set to that copy's.

// Contest macros rename these.
#undef int
#undef long
#undef char
#undef bool
#undef auto
#undef for
#undef string
#undef vector
#undef assign

#ifndef DISTANCING_NAMESPACE
#define DISTANCING_NAMESPACE
#endif

#ifdef DISTANCING_CLASS_ONLY
#define DISTANCING_SOLUTION DISTANCING_NAMESPACE::Solution().solution
#else
#define DISTANCING_SOLUTION DISTANCING_NAMESPACE::solution
#endif

using distancing_places = ::std::vector<::std::vector<::std::string>>;

template <class distancing_type>
auto distancing_solve(distancing_type& distancing_rooms, int /*preferred*/)
    -> decltype(DISTANCING_SOLUTION(static_cast<distancing_type&&>(distancing_rooms))) {
    return DISTANCING_SOLUTION(static_cast<distancing_type&&>(distancing_rooms));
}

template <class distancing_type>
auto distancing_solve(distancing_type& distancing_rooms, long /*for a non-const reference*/) {
    return DISTANCING_SOLUTION(distancing_rooms);
}

#undef DISTANCING_SOLUTION
#undef DISTANCING_NAMESPACE
