// Programmers #81302: case analysis. Submit this file as it is.
//
// Idea:  Another person within distance 2 is side by side, two apart in a line, or on a
//        diagonal. Give each case a table of offsets and its own test.
// Why:   The three tables hold all 12 cells within distance 2, each once, and each test is the
//        rule for that case.
// Time:  O(rows * columns) a room, of any size.
// Space: O(1).
//
// 아이디어: 거리 2 이내의 자리는 바로 옆, 일직선으로 두 칸, 대각선뿐입니다.
// 경우마다 방향 배열을 하나씩 두고 따로 검사합니다.

#include <array>
#include <string>
#include <utility>
#include <vector>

class Solution {
public:
    using Room = std::vector<std::string>;

    static std::vector<int> solution(std::vector<std::vector<std::string>> places) {
        std::vector<int> answer;
        answer.reserve(places.size());
        for (const Room& room : places) answer.push_back(is_compliant(room) ? 1 : 0);
        return answer;
    }

    static bool is_compliant(const Room& room) {
        for (int row = 0; row < static_cast<int>(room.size()); ++row) {
            for (int column = 0; column < static_cast<int>(room[row].size()); ++column) {
                if (room[row][column] == 'P' && !keeps_distance(room, row, column)) return false;
            }
        }
        return true;
    }

    // Whether the person at (row, column) is far enough from everybody else.
    static bool keeps_distance(const Room& room, int row, int column) {
        const auto cell = [&](int down, int right) { return at(room, row + down, column + right); };
        for (const auto& [down, right] : kSideBySide) {
            if (cell(down, right) == 'P') return false;
        }
        for (const auto& [down, right] : kStraight) {
            if (cell(down, right) == 'P' && cell(down / 2, right / 2) != 'X') return false;
        }
        for (const auto& [down, right] : kDiagonal) {
            // ||, not &&: one open corner is enough to join the two.
            if (cell(down, right) == 'P' && (cell(down, 0) != 'X' || cell(0, right) != 'X')) {
                return false;
            }
        }
        return true;
    }

private:
    using Offsets = std::array<std::pair<int, int>, 4>;
    static constexpr Offsets kSideBySide{{{-1, 0}, {0, -1}, {0, 1}, {1, 0}}};
    static constexpr Offsets kStraight{{{-2, 0}, {0, -2}, {0, 2}, {2, 0}}};
    static constexpr Offsets kDiagonal{{{-1, -1}, {-1, 1}, {1, -1}, {1, 1}}};

    // Outside the room counts as a partition, so this is the only bounds check.
    static char at(const Room& room, int row, int column) {
        if (row < 0 || row >= static_cast<int>(room.size())) return 'X';
        if (column < 0 || column >= static_cast<int>(room[row].size())) return 'X';
        return room[row][column];
    }
};

// Programmers calls this function.
std::vector<int> solution(std::vector<std::vector<std::string>> places) {
    return Solution::solution(std::move(places));
}
