#include "report/mistake_failure.h"

#include "judge/shrink.h"
#include "judge/stages.h"

namespace kit {
namespace {

class MistakeRunner : public Runner {
public:
    explicit MistakeRunner(const Match& mistake) : mistake_(mistake) {}
    Run run(const std::vector<Call>& calls, State /*state*/, Seconds /*limit*/) override {
        Run run;
        for (const Call& call : calls) {
            const std::vector<int> values = mistake_.solve(to_places(call));
            run.answers.push_back({{values.begin(), values.end()}, values.size()});
        }
        return run;
    }

private:
    Match mistake_;
};

}  // namespace

std::optional<Trial> smallest_failure_of(const Match& mistake) {
    MistakeRunner runner(mistake);
    std::vector<Fact> warnings;
    Tester tester(runner, {}, warnings);
    for (const Call& call : probes()) {
        const Trial trial = tester.attempt(call);
        if (!trial.passed()) return tester.attempt(shrink(tester, trial).call);
    }
    return std::nullopt;
}

Places rooms_that_expose(const Match& mistake) {
    const std::optional<Trial> fault = smallest_failure_of(mistake);
    if (!fault) return {};
    Places rooms = to_places(fault->call);
    rooms.resize(fault->room_at_fault() + 1);
    return rooms;
}

}  // namespace kit
