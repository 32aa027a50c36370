#include <queue>
#include <string>
#include <tuple>
#include <vector>
using namespace std;

const int dr[] = {-1, 1, 0, 0};
const int dc[] = {0, 0, -1, 1};

bool meets_somebody(const vector<string>& room, int start_row, int start_column) {
    static bool visited[5][5];
    queue<tuple<int, int, int>> cells;
    cells.push({start_row, start_column, 0});
    visited[start_row][start_column] = true;
    while (!cells.empty()) {
        auto [row, column, steps] = cells.front();
        cells.pop();
        if (steps == 2) continue;
        for (int d = 0; d < 4; d++) {
            int next_row = row + dr[d];
            int next_column = column + dc[d];
            if (next_row < 0 || next_row >= 5 || next_column < 0 || next_column >= 5) continue;
            if (visited[next_row][next_column] || room[next_row][next_column] == 'X') continue;
            if (room[next_row][next_column] == 'P') return true;
            visited[next_row][next_column] = true;
            cells.push({next_row, next_column, steps + 1});
        }
    }
    return false;
}

int check(const vector<string>& room) {
    bool safe = true;
    for (int row = 0; row < 5; row++) {
        for (int column = 0; column < 5; column++) {
            if (room[row][column] == 'P' && meets_somebody(room, row, column)) safe = false;
        }
    }
    return safe;
}

vector<int> solution(vector<vector<string>> places) {
    vector<int> answer;
    for (const auto& room : places) answer.push_back(check(room));
    return answer;
}
// Fix: {\n    bool visited[5][5] = {};
