// BFS: spread two steps from each person, with X as a wall and a new `visited` for each person.
// BFS: 응시자마다 visited를 새로 만들고, 파티션을 벽으로 보고 두 칸까지 퍼져 나갑니다.
#include <array>
#include <queue>
#include <string>
#include <tuple>
#include <vector>
using namespace std;

constexpr array<int, 4> kDown{-1, 1, 0, 0};
constexpr array<int, 4> kRight{0, 0, -1, 1};

bool meets_somebody(const vector<string>& room, int start_row, int start_column) {
    array<array<bool, 5>, 5> visited{};
    queue<tuple<int, int, int>> q;
    visited[start_row][start_column] = true;
    q.emplace(start_row, start_column, 0);
    while (!q.empty()) {
        const auto [row, column, steps] = q.front();
        q.pop();
        if (steps == 2) continue;
        for (int d = 0; d < 4; ++d) {
            const int next_row = row + kDown[d];
            const int next_column = column + kRight[d];
            if (next_row < 0 || next_row >= 5 || next_column < 0 || next_column >= 5) continue;
            if (visited[next_row][next_column] || room[next_row][next_column] == 'X') continue;
            if (room[next_row][next_column] == 'P') return true;
            visited[next_row][next_column] = true;
            q.emplace(next_row, next_column, steps + 1);
        }
    }
    return false;
}

bool is_compliant(const vector<string>& room) {
    for (int row = 0; row < 5; ++row) {
        for (int column = 0; column < 5; ++column) {
            if (room[row][column] == 'P' && meets_somebody(room, row, column)) return false;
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
