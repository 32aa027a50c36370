// Replays alt_solutions/bfs.cpp, and the mistake of one `visited` array for a whole room.
#include <map>

#include "approaches/narrators/narrator.h"
#include "approaches/paths.h"
#include "support/oracle.h"

namespace kit {
namespace {

// How the two files differ: the last few are parts of their lines.
struct BfsFile {
    bool shares_visited;
    std::array<Cell, 4> steps;
    std::string_view scan, start, pop, limit, visited, wall, person, push;
};

constexpr BfsFile kRightBfs{false,
                            kSteps,
                            "&& meets_somebody(room, row, column)",
                            "queue_.assign(1,",
                            "const Visit from = queue_[head];",
                            "if (from.steps >= limit_)",
                            "if (visited_[row][column]) continue;",
                            "if (cell == 'X') continue;",
                            "if (cell == 'P') return true;",
                            "queue_.push_back("};

constexpr BfsFile kSharedVisited{true,
                                 {{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}},
                                 "&& meets_somebody(room, row, column, visited)",
                                 "cells.push({start_row, start_column, 0});",
                                 "cells.front();",
                                 "if (steps == 2) continue;",
                                 "if (visited[next_row][next_column]) continue;",
                                 "if (cell == 'X') continue;",
                                 "if (cell == 'P') return true;",
                                 "cells.push({next_row, next_column, steps + 1});"};

class BfsReplay {
public:
    BfsReplay(const Room& room, const BfsFile& file, int limit)
        : narrator_(room), scene_(narrator_.scene), file_(file), limit_(limit) {}

    Narration run() {
        return narrator_.check_each_person(file_.scan,
                                           [&](Cell seat) { return search_from(seat); });
    }

private:
    // False if it meets somebody.
    bool search_from(Cell seat) {
        start_at(seat);
        while (!scene_.queue->empty()) {
            const Label from = scene_.queue->front();
            scene_.queue->erase(scene_.queue->begin());
            if (from.number >= limit_) {
                narrator_.say(StepKind::kNotExpanded, {from.cell, from.number}, file_.limit,
                              {from.cell});
                continue;
            }
            narrator_.say(StepKind::kExpands, {from.cell, from.number}, file_.pop, {from.cell});
            for (const Cell step : file_.steps) {
                if (!try_to_enter(from.cell + step, from)) return false;
            }
            scene_.moves.clear();
        }
        narrator_.say(StepKind::kQueueEmpty, {seat}, file_.pop);
        narrator_.mark_milestone();
        return true;
    }

    void start_at(Cell seat) {
        if (!file_.shares_visited) visited_by_.clear();
        for (const auto& [place, person] : visited_by_)
            scene_.stale.push_back({place.first, place.second});
        scene_.queue.emplace();
        visit({seat, 0});
        const StepKind kind = scene_.stale.empty() ? StepKind::kFreshStart : StepKind::kStaleStart;
        narrator_.say(kind, {seat}, file_.start, {seat});
    }

    void visit(const Label& arrival) {
        visited_by_[{arrival.cell.row, arrival.cell.column}] = *scene_.person;
        scene_.labels.push_back(arrival);
        scene_.queue->push_back(arrival);
    }

    // False if somebody sits there.
    bool try_to_enter(Cell next, const Label& from) {
        if (!narrator_.is_inside(next)) return true;
        scene_.moves = {{from.cell, next}};
        const auto visitor = visited_by_.find({next.row, next.column});
        if (visitor != visited_by_.end()) {
            const bool is_own = visitor->second == *scene_.person;
            narrator_.say(is_own ? StepKind::kAlreadyVisited : StepKind::kVisitedByAnother,
                          {next, visitor->second}, file_.visited, {next});
            return true;
        }
        const char letter = narrator_.read(next);
        const int distance = from.number + 1;
        if (letter == 'P') {
            scene_.offenders = {next};
            narrator_.say(StepKind::kMeetsPerson, {next, distance}, file_.person);
            return false;
        }
        if (letter == 'X') {
            narrator_.say(StepKind::kWall, {next}, file_.wall, {next});
        } else {
            visit({next, distance});
            narrator_.say(StepKind::kQueued, {next, distance}, file_.push, {next});
        }
        return true;
    }

    Narrator narrator_;
    Scene& scene_;
    const BfsFile& file_;
    int limit_;
    std::map<std::pair<int, int>, Cell> visited_by_;  // the person whose search got there
};

}  // namespace

Narration narrate_bfs(const Room& room, int distance) {
    return BfsReplay(room, kRightBfs, distance).run();
}

Narration narrate_shared_visited(const Room& room) {
    Narration narration = BfsReplay(room, kSharedVisited, kDistance).run();
    if (narration.compliant && !follows_rule(room)) {
        const Path missed = find_offences(room, kDistance, 1).paths.at(0);
        Step& last = narration.steps.back();
        last.what = {StepKind::kMissedPair, {missed.front(), missed.back()}};
        last.code = "bool visited[5][5] = {};";
        last.scene.offenders = {missed.front(), missed.back()};
        last.scene.stale = {missed.begin() + 1, missed.end() - 1};
    }
    return narration;
}

}  // namespace kit
