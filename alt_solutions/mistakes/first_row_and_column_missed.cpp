// Mistake: The bounds check rejects index 0, so the search never enters the first row or column.
// Fix: Allow 0: treat a row or column as outside only if it is below 0 or above 4.
// 실수: 범위 검사에서 인덱스 0을 빼먹어 첫 행과 첫 열을 탐색하지 않습니다.
// 고치는 법: 0도 허용하세요. 행이나 열이 0보다 작거나 4보다 클 때만 범위 밖으로 처리하면 됩니다.
#include <queue>
#include <string>
#include <tuple>
#include <vector>
using namespace std;

const int dr[] = {-1, 1, 0, 0};
const int dc[] = {0, 0, -1, 1};

bool meets_somebody(const vector<string>& room, int start_row, int start_column) {
    bool visited[5][5] = {};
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
            if (next_row <= 0 || next_row >= 5 || next_column <= 0 || next_column >= 5) continue;  // the mistake
            if (visited[next_row][next_column] || room[next_row][next_column] == 'X') continue;
            if (room[next_row][next_column] == 'P') return true;
            visited[next_row][next_column] = true;
            cells.push({next_row, next_column, steps + 1});
        }
    }
    return false;
}

int check(const vector<string>& room) {
    for (int row = 0; row < 5; row++) {
        for (int column = 0; column < 5; column++) {
            if (room[row][column] == 'P' && meets_somebody(room, row, column)) return 0;
        }
    }
    return 1;
}

vector<int> solution(vector<vector<string>> places) {
    vector<int> answer;
    for (const auto& room : places) answer.push_back(check(room));
    return answer;
}
