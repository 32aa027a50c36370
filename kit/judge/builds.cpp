#include "judge/builds.h"

#include <utility>

namespace kit {
namespace {

constexpr Seconds kLimitWithChecks{
    5};  // exceeding it is no verdict: the call is run again with more

}  // namespace

Builds::Builds(RunnerFactory& factory, Build plain, Seconds time_limit, std::vector<Fact>& warnings)
    : factory_(&factory), plain_(std::move(plain)), time_limit_(time_limit), warnings_(&warnings) {}

Tester* Builds::tester_for(Checks checks) {
    const bool is_new = !built_.contains(checks);
    Built& built = built_[checks];
    if (is_new) {
        built.runner = factory_->build({plain_.source, checks, plain_.added_headers}, *warnings_);
        const Seconds limit = checks == Checks::kNone ? time_limit_ : kLimitWithChecks;
        if (built.runner) built.tester.emplace(*built.runner, limit, *warnings_);
    }
    return built.tester ? &*built.tester : nullptr;
}

}  // namespace kit
