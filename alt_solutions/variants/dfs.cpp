// DFS: walk up to two steps from each person, and unmark a cell on the way back.
// DFS: 응시자마다 두 칸까지 들어가 보고, 돌아 나올 때 방문 표시를 지웁니다.
#include <array>
#include <string>
#include <vector>
using namespace std;

constexpr array<int, 4> kDown{-1, 1, 0, 0};
constexpr array<int, 4> kRight{0, 0, -1, 1};

using Visited = array<array<bool, 5>, 5>;

bool meets_somebody(const vector<string>& room, int row, int column, int steps, Visited& visited) {
    if (steps > 0 && room[row][column] == 'P') return true;
    if (steps == 2) return false;
    visited[row][column] = true;
    for (int d = 0; d < 4; ++d) {
        const int next_row = row + kDown[d];
        const int next_column = column + kRight[d];
        if (next_row < 0 || next_row >= 5 || next_column < 0 || next_column >= 5) continue;
        if (visited[next_row][next_column] || room[next_row][next_column] == 'X') continue;
        if (meets_somebody(room, next_row, next_column, steps + 1, visited)) return true;
    }
    visited[row][column] = false;
    return false;
}

bool is_compliant(const vector<string>& room) {
    for (int row = 0; row < 5; ++row) {
        for (int column = 0; column < 5; ++column) {
            if (room[row][column] != 'P') continue;
            Visited visited{};
            if (meets_somebody(room, row, column, 0, visited)) return false;
        }
    }
    return true;
}

vector<int> solution(vector<vector<string>> places) {
    vector<int> answer;
    answer.reserve(places.size());
    for (const auto& room : places) answer.push_back(is_compliant(room) ? 1 : 0);
    return answer;
}
