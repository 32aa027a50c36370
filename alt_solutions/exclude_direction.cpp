// Programmers #81302: exclude-direction. Submit this file as it is.
//
// Idea:  From each person take one step, and from an empty table a second step in every
//        direction but the one that leads back. Meeting a person breaks the rule.
// Why:   Two people are too close exactly when a path of at most two steps joins them without
//        crossing an X. The only such path that returns to its start goes straight back, so
//        leaving that step out does the work of a visited array.
// Time:  O(rows * columns) a room, of any size.
// Space: O(1).
//
// 아이디어: 응시자에서 한 칸 가고, 그 칸이 빈 테이블이면 온 방향만 빼고 한 칸 더 갑니다.
// 도중에 다른 응시자를 만나면 위반입니다.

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
        for (int first = 0; first < 4; ++first) {
            const int next_row = row + kDown[first];
            const int next_column = column + kRight[first];
            const char next = at(room, next_row, next_column);
            if (next == 'P') return false;
            // An X ends this direction only: the diagonals beside it have another way in.
            if (next == 'X') continue;
            for (int second = 0; second < 4; ++second) {
                if (second == 3 - first) continue;
                if (at(room, next_row + kDown[second], next_column + kRight[second]) == 'P') {
                    return false;
                }
            }
        }
        return true;
    }

private:
    // Up, left, right, down. In this order the way back from d is 3 - d; in the usual order
    // (up, down, left, right) it is not.
    static constexpr std::array<int, 4> kDown{-1, 0, 0, 1};
    static constexpr std::array<int, 4> kRight{0, -1, 1, 0};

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
