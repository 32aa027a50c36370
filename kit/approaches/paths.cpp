#include "approaches/paths.h"

#include <algorithm>
#include <cstdint>

namespace kit {
namespace {

// Unlike the BFS solution, this goes on past the people it meets and remembers the way.
class Search {
public:
    struct Visit {
        Cell cell;
        int steps;
        std::uint32_t from;  // index of the visit before
    };

    explicit Search(const Room& room) : room_(room), seen_(room.size() * room.at(0).size()) {}

    // Nearest first.
    const std::vector<Visit>& from(Cell start, int limit) {
        visits_.assign(1, {start, 0, 0});
        seen_[index(start)] = true;
        for (std::uint32_t head = 0; head < visits_.size() && visits_[head].steps < limit; ++head) {
            const Visit here = visits_[head];
            for (const Cell step : kSteps) {
                const Cell next = here.cell + step;
                if (!contains(room_, next) || at(room_, next) == 'X' || seen_[index(next)])
                    continue;
                seen_[index(next)] = true;
                visits_.push_back({next, here.steps + 1, head});
            }
        }
        for (const Visit& visit : visits_) seen_[index(visit.cell)] = false;
        return visits_;
    }

    [[nodiscard]] Path path_to(Visit visit) const {
        Path path{visit.cell};
        for (; visit.steps > 0; visit = visits_[visit.from])
            path.push_back(visits_[visit.from].cell);
        std::ranges::reverse(path);
        return path;
    }

    [[nodiscard]] std::size_t index(Cell cell) const {
        return cell.row * room_[0].size() + cell.column;
    }

private:
    const Room& room_;
    std::vector<bool> seen_;
    std::vector<Visit> visits_;
};

}  // namespace

Offences find_offences(const Room& room, int distance, std::size_t max_paths) {
    // Enough for every room at distance 2 (13 visits a person), and for every room that is drawn.
    const std::size_t budget = 13 * room.size() * room.at(0).size() + 10'000'000;
    std::size_t work = 0;
    Offences offences;
    Search search(room);
    for (Cell seat; contains(room, {seat.row, 0}); ++seat.row) {
        for (seat.column = 0; contains(room, seat); ++seat.column) {
            if (at(room, seat) != 'P') continue;
            if (work > budget && offences.pairs > 0) {
                offences.counted_all = false;
                return offences;
            }
            for (const Search::Visit& visit : search.from(seat, distance)) {
                ++work;
                if (at(room, visit.cell) != 'P' || search.index(visit.cell) <= search.index(seat)) {
                    continue;
                }
                if (++offences.pairs <= max_paths) offences.paths.push_back(search.path_to(visit));
            }
        }
    }
    return offences;
}

std::vector<Cell> needed_partitions(const Room& room, int distance) {
    std::vector<Cell> needed;
    Search search(room);
    for (const Cell partition : cells_with(room, 'X')) {
        std::vector<int> steps;  // to each person, were the partition gone
        for (const Search::Visit& visit : search.from(partition, distance)) {
            if (at(room, visit.cell) == 'P') steps.push_back(visit.steps);
        }
        if (steps.size() >= 2 && steps[0] + steps[1] <= distance) needed.push_back(partition);
    }
    return needed;
}

}  // namespace kit
