// Records what a solution file does, by running a build of it whose rows log their reads.
#pragma once

#include <vector>

#include "approaches/traced.h"
#include "approaches/tracing.h"
#include "support/adapt.h"
#include "support/bit_of.h"

namespace kit {

template <class Solution>
concept HasMasks = requires { &Solution::masks_of; };

template <class Bitboard, class Mask>
std::vector<Cell> cells_in(Mask mask) {
    std::vector<Cell> cells;
    for (const Cell cell : kCells) {
        if ((mask & bit_of<Bitboard>(cell)) != 0) cells.push_back(cell);
    }
    return cells;
}

template <Scope kScope, class Traced>
Trace::Person trace_person(const Room& room, Cell seat, int distance) {
    Trace::Person person{seat, {}};
    person.keeps_distance = make_solution<kScope, Traced>(distance).keeps_distance(
        logging_rows(room, person.reads), seat.row, seat.column);
    return person;
}

template <Scope kScope, class Plain, class Traced>
Trace trace_room(const Room& room, int distance) {
    Trace trace;
    trace.compliant =
        make_solution<kScope, Traced>(distance).is_compliant(logging_rows(room, trace.reads));
    if constexpr (HasMasks<Plain>) {
        const auto masks = Plain::masks_of(room);
        trace.masks = {cells_in<Plain>(masks.people), cells_in<Plain>(masks.open),
                       cells_in<Plain>(Plain::crowded(masks))};
    } else if constexpr (ChecksPeople<Plain>) {
        for (const Cell seat : cells_with(room, 'P')) {
            trace.people.push_back(trace_person<kScope, Traced>(room, seat, distance));
            if (!trace.people.back().keeps_distance) break;
        }
    }
    return trace;
}

template <Scope kScope, class Plain, class Traced>
TracedApproach add_tracing(const Approach& approach) {
    TracedApproach traced{approach, trace_room<kScope, Plain, Traced>};
    if constexpr (ChecksPeople<Plain>) traced.trace_person = trace_person<kScope, Traced>;
    return traced;
}

}  // namespace kit
