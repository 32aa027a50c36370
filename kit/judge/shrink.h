// Makes a failing call as plain as it can be.
#pragma once

#include "judge/tester.h"

namespace kit {

struct Shrunk {
    Call call;
    bool minimal = true;  // no room can be emptied, no person removed, no partition opened
};

// The smaller call gets the same verdict.
Shrunk shrink(Tester tester, const Trial& fault);

}  // namespace kit
