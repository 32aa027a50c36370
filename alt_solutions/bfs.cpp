// Programmers #81302: breadth-first search. Submit this file as it is.
//
// Idea:  From each person, spread outwards a step at a time, with X as a wall, up to the
//        distance limit. Meeting another person breaks the rule.
// Why:   Two people are too close exactly when a path of at most `limit` steps joins them
//        without crossing an X, and BFS reaches every cell by a shortest path.
// Time:  O(limit^2) a search, whatever the room's size; O(rows * columns) a room at limit 2.
// Space: O(rows * columns) for `visited`, which all the searches reuse.
//
// 아이디어: 응시자마다 파티션을 벽으로 보고 BFS로 제한 거리까지 퍼져 나갑니다.
// 그 안에서 다른 응시자를 만나면 위반입니다.

#include <array>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

class Solution {
public:
    using Room = std::vector<std::string>;

    Solution() = default;
    explicit Solution(int limit) : limit_(limit) {}

    std::vector<int> solution(std::vector<std::vector<std::string>> places) {
        std::vector<int> answer;
        answer.reserve(places.size());
        for (const Room& room : places) answer.push_back(is_compliant(room) ? 1 : 0);
        return answer;
    }

    bool is_compliant(const Room& room) {
        resize_visited(room);
        for (int row = 0; row < static_cast<int>(room.size()); ++row) {
            for (int column = 0; column < static_cast<int>(room[row].size()); ++column) {
                if (room[row][column] == 'P' && meets_somebody(room, row, column)) return false;
            }
        }
        return true;
    }

    // Whether the person at (row, column) is far enough from everybody else.
    bool keeps_distance(const Room& room, int row, int column) {
        resize_visited(room);
        return !meets_somebody(room, row, column);
    }

private:
    struct Visit {
        int row, column, steps;
    };
    static constexpr std::array<std::pair<int, int>, 4> kSteps{{{-1, 0}, {0, -1}, {0, 1}, {1, 0}}};

    // One flag for each cell of the room.
    void resize_visited(const Room& room) {
        visited_.resize(room.size());
        for (std::size_t row = 0; row < room.size(); ++row) visited_[row].resize(room[row].size());
    }

    bool meets_somebody(const Room& room, int row, int column) {
        queue_.assign(1, {row, column, 0});
        visited_[row][column] = true;
        const bool met = search(room);
        // Cells left visited would block the next person's search. The queue lists them all.
        for (const Visit& visit : queue_) visited_[visit.row][visit.column] = false;
        return met;
    }

    bool search(const Room& room) {
        for (std::size_t head = 0; head < queue_.size(); ++head) {
            const Visit from = queue_[head];     // a copy, because push_back may move the queue
            if (from.steps >= limit_) continue;  // checked on arrival, but never expanded
            for (const auto& [down, right] : kSteps) {
                const int row = from.row + down;
                const int column = from.column + right;
                if (row < 0 || row >= static_cast<int>(room.size())) continue;
                if (column < 0 || column >= static_cast<int>(room[row].size())) continue;
                if (visited_[row][column]) continue;
                const char cell = room[row][column];
                if (cell == 'P') return true;
                if (cell == 'X') continue;
                visited_[row][column] = true;
                queue_.push_back({row, column, from.steps + 1});
            }
        }
        return false;
    }

    int limit_ = 2;
    std::vector<Visit> queue_;
    std::vector<std::vector<bool>> visited_;
};

// Programmers calls this function.
std::vector<int> solution(std::vector<std::vector<std::string>> places) {
    return Solution().solution(std::move(places));
}
