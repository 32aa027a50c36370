#include "judge/fact.h"

#include <algorithm>

namespace kit {

bool has_fact(const std::vector<Fact>& facts, FactKind kind) {
    return std::ranges::contains(facts, kind, &Fact::kind);
}

void add_once(std::vector<Fact>& facts, const Fact& fact) {
    for (const Fact& other : facts) {
        if (other.kind == fact.kind && other.line == fact.line) return;
    }
    facts.push_back(fact);
}

bool has_sanitizer_error(const std::vector<Fact>& facts) {
    return has_fact(facts, FactKind::kSanitizer) || has_fact(facts, FactKind::kStringIndex) ||
           has_fact(facts, FactKind::kVectorIndex);
}

bool has_unresolved_name(const std::vector<Fact>& facts) {
    return has_fact(facts, FactKind::kMisspeltName) || has_fact(facts, FactKind::kMissingImport) ||
           has_fact(facts, FactKind::kMissingModule);
}

}  // namespace kit
