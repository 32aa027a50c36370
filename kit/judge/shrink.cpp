#include "judge/shrink.h"

#include <algorithm>

namespace kit {
namespace {

constexpr Seconds kShrinkBudget{10};

// Simpler versions of a call, the largest steps first.
std::vector<Call> simplifications(const Call& call) {
    const Grid empty = filled('O');
    std::vector<Call> calls{call_with(empty)};
    for (const Grid& room : call) calls.push_back(call_with(room));
    for (std::size_t i = 0; i < call.size(); ++i) calls.push_back(call_with(call[i], i));
    const auto replace = [&](std::size_t position, const Grid& simpler) {
        // Identical rooms also change together, since their being identical may be the cause.
        if (std::ranges::count(call, call[position]) > 1) {
            Call& all = calls.emplace_back(call);
            std::ranges::replace(all, call[position], simpler);
        }
        calls.emplace_back(call)[position] = simpler;
    };
    for (std::size_t i = 0; i < call.size(); ++i) replace(i, empty);
    for (const char kind : {'P', 'X'}) {
        for (std::size_t i = 0; i < call.size(); ++i) {
            Grid room = call[i];
            for (const Cell cell : cells_with(room, kind)) at(room, cell) = 'O';
            replace(i, room);
        }
    }
    for (const char kind : {'P', 'X'}) {
        for (std::size_t i = 0; i < call.size(); ++i) {
            for (const Cell cell : cells_with(call[i], kind)) {
                Grid room = call[i];
                at(room, cell) = 'O';
                replace(i, room);
            }
        }
    }
    return calls;
}

// A list of the wrong length says more than the wrong value that it can shrink into.
bool fails_alike(const Trial& fault, const Trial& other) {
    if (other.verdict() != fault.verdict()) return false;
    return !fault.answer || !other.answer || fault.answer->length == kRoomsPerCall ||
           other.answer->length != kRoomsPerCall;
}

}  // namespace

Shrunk shrink(Tester tester, const Trial& fault) {
    if (!tester.can_repeat(fault)) return {fault.call, false};
    tester.allow(kShrinkBudget);
    Call smallest = fault.call;
    std::vector<Call> tried{fault.call};
    bool got_smaller = true;
    while (got_smaller) {
        got_smaller = false;
        for (const Call& call : simplifications(smallest)) {
            if (std::ranges::contains(tried, call)) continue;
            if (!tester.has_time()) return {smallest, false};
            tried.push_back(call);
            if (!fails_alike(fault, tester.attempt(call))) continue;
            smallest = call;
            got_smaller = true;
            break;
        }
    }
    return {smallest, true};
}

}  // namespace kit
