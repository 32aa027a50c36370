// check.cpp below a `solution` that prints, and answers as the known mistake or the approach that
// the variable SOLUTION names. So one build tries the self-check on all of them.
#include <cstdio>
#include <cstdlib>
#include <stdexcept>

#include "approaches/mistakes.h"

std::vector<int> solution(const kit::Places& places) {
    std::puts("noise");
    const char* name = std::getenv("SOLUTION");
    if (name == nullptr) throw std::invalid_argument("SOLUTION is not set");
    for (const kit::Mistake& mistake : kit::mistakes()) {
        if (mistake.name == name) return mistake.solve(places);
    }
    return kit::find_approach(name)->solve(places);
}

#include "../../alt_solutions/stress/check.cpp"  // NOLINT(bugprone-suspicious-include)

int main() { return 3; }  // never reached
