#include "approaches/mistakes.h"

#include <algorithm>
#include <string>

namespace kit {

std::string_view Mistake::field(std::string_view label) const {
    const std::string start = "// " + std::string(label) + ": ";
    const std::size_t found = source.find(start);
    if (found == std::string_view::npos) return {};
    const std::string_view rest = source.substr(found + start.size());
    return rest.substr(0, rest.find('\n'));
}

int Mistake::faulty_line() const {
    const std::string_view before = source.substr(0, source.find("// the mistake"));
    return 1 + static_cast<int>(std::ranges::count(before, '\n'));
}

std::vector<int> Match::solve(const Places& places) const {
    if (!is_reordered()) return mistake->solve(places);
    const auto [down, right] = mistake->directions();
    std::array<Cell, 4> written;
    for (std::size_t i = 0; i < order.size(); ++i) written[i] = {down[i], right[i]};
    const auto arrange = [&](const std::array<int, 4>& places_in_file) {
        for (std::size_t i = 0; i < order.size(); ++i) {
            down[i] = written[places_in_file[i]].row;
            right[i] = written[places_in_file[i]].column;
        }
    };
    arrange(order);
    std::vector<int> answer = mistake->solve(places);
    arrange(Match{}.order);
    return answer;
}

const Mistake& mistake_named(std::string_view name) {
    const auto found = std::ranges::find(mistakes(), name, &Mistake::name);
    return mistakes().at(found - mistakes().begin());
}

std::vector<Match> possible_matches() {
    std::vector<Match> all;
    for (const Mistake& mistake : mistakes()) {
        Match match{&mistake};
        do {
            all.push_back(match);
        } while (mistake.directions != nullptr && std::ranges::next_permutation(match.order).found);
    }
    return all;
}

}  // namespace kit
