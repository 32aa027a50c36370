// Rooms with two people, and the ways to tell such rooms apart.
#pragma once

#include <cstddef>
#include <vector>

#include "judge/runner.h"

namespace kit {

// Every seat on each floor, and then every pair of seats with each filling of the cells between
// them. A floor is all tables, all partitions or a mix, and each floor of a pair has another
// position in its call.
const std::vector<Call>& one_person_calls();
const std::vector<Call>& two_people_calls();
std::vector<Call> two_people_on_tables();  // only the first of those floors

// `position` is the room's place in its call. The room must hold exactly two people.
std::vector<Trait> traits_of(const Grid& room, std::size_t position);

}  // namespace kit
