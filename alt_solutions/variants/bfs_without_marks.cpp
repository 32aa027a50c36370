// BFS with no `visited`: within two steps, the only cell that a search can come back to is its
// start. So skip that one, and queue a table only while it is closer than 2.
// visited 없는 BFS: 두 칸 안에서 다시 밟을 수 있는 칸은 출발점뿐입니다. 출발점은 건너뛰고,
// 거리가 2보다 작은 빈 테이블만 큐에 넣습니다.
#include <array>
#include <cstdlib>
#include <queue>
#include <string>
#include <utility>
#include <vector>
using namespace std;

constexpr array<pair<int, int>, 4> kSteps{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};

bool meets_somebody(const vector<string>& room, int start_row, int start_column) {
    queue<pair<int, int>> cells;
    cells.emplace(start_row, start_column);
    while (!cells.empty()) {
        const auto [from_row, from_column] = cells.front();
        cells.pop();
        for (const auto& [down, right] : kSteps) {
            const int row = from_row + down;
            const int column = from_column + right;
            const int distance = abs(row - start_row) + abs(column - start_column);
            if (row < 0 || row >= 5 || column < 0 || column >= 5 || distance == 0) continue;
            if (room[row][column] == 'P') return true;
            if (room[row][column] == 'O' && distance < 2) cells.emplace(row, column);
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
