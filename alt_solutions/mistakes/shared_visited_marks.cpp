// Mistake: All the people of a room share one `visited` array, so one search blocks the next.
// Fix: Make a new `visited` array for each person.
// 실수: `visited`를 응시자끼리 같이 써서 앞사람의 탐색이 뒷사람의 길을 막습니다.
// 고치는 법: `visited`를 응시자마다 새로 만드세요.
// Cause: What one person's search marks, in `visited` or in the room itself, may still be there when the next person's search starts.
// 원인: 앞사람을 탐색하며 `visited`나 대기실 배열에 남긴 표시가 뒷사람을 탐색할 때도 남아 있을 수 있습니다.
// Same answers as: steps_written_into_room
#include <queue>
#include <string>
#include <tuple>
#include <vector>
using namespace std;

const int dr[] = {-1, 1, 0, 0};
const int dc[] = {0, 0, -1, 1};

bool meets_somebody(const vector<string>& room, int start_row, int start_column,
                    bool visited[5][5]) {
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
            if (visited[next_row][next_column]) continue;
            char cell = room[next_row][next_column];
            if (cell == 'X') continue;
            if (cell == 'P') return true;
            visited[next_row][next_column] = true;
            cells.push({next_row, next_column, steps + 1});
        }
    }
    return false;
}

int check(const vector<string>& room) {
    bool visited[5][5] = {};  // the mistake
    for (int row = 0; row < 5; row++) {
        for (int column = 0; column < 5; column++) {
            if (room[row][column] == 'P' && meets_somebody(room, row, column, visited)) return 0;
        }
    }
    return 1;
}

vector<int> solution(vector<vector<string>> places) {
    vector<int> answer;
    for (const auto& room : places) answer.push_back(check(room));
    return answer;
}
