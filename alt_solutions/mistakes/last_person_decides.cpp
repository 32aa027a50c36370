// Mistake: The result is overwritten for each person, so the last person decides.
// Fix: Return 0 at the first violation, or never set the result back to 1.
// 실수: 응시자마다 결과를 덮어써서 마지막 응시자가 답을 정합니다.
// 고치는 법: 위반을 찾으면 바로 0을 반환하거나, 한번 0이 된 결과는 1로 되돌리지 마세요.
// Cause: A later person's result may overwrite a violation that was already found.
// 원인: 이미 찾은 위반을 뒷사람의 결과로 덮어썼을 수 있습니다.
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
            if (room[row][column] == 'P') safe = !meets_somebody(room, row, column);  // the mistake
        }
    }
    return safe;
}

vector<int> solution(vector<vector<string>> places) {
    vector<int> answer;
    for (const auto& room : places) answer.push_back(check(room));
    return answer;
}
