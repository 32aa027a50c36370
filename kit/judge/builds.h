// The builds of one source text, each made when it is first asked for.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "judge/factory.h"
#include "judge/tester.h"

namespace kit {

class Builds {
public:
    Builds(RunnerFactory& factory, Build plain, Seconds time_limit, std::vector<Fact>& warnings);

    Tester& plain() { return *tester_for(Checks::kNone); }

    // Null if there is no such build.
    Tester* sanitized() { return tester_for(Checks::kSanitized); }
    Tester* zeroed() { return tester_for(Checks::kZeroed); }

    [[nodiscard]] const std::string& source() const { return plain_.source; }

private:
    struct Built {
        std::unique_ptr<Runner> runner;
        std::optional<Tester> tester;
    };
    Tester* tester_for(Checks checks);

    RunnerFactory* factory_;
    Build plain_;
    Seconds time_limit_;
    std::vector<Fact>* warnings_;
    std::map<Checks, Built> built_;
};

}  // namespace kit
