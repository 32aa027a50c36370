// Mistake: The top left cell always counts as visited, as after `visited[5][5] = {1}`.
// Fix: Start all of `visited` as false, and set only the person's own cell.
// 실수: `visited[5][5] = {1}`처럼 초기화해서 왼쪽 위 칸이 항상 방문 처리됩니다.
// 고치는 법: 모든 칸을 false로 두고 시작 칸만 방문 처리하세요.
#include <queue>
#include <string>
#include <tuple>
#include <vector>
using namespace std;

const int dr[] = {-1, 1, 0, 0};
const int dc[] = {0, 0, -1, 1};

bool meets(const vector<string>& room, int start_r, int start_c) {
    bool visited[5][5] = {1};  // the mistake
    queue<tuple<int, int, int>> cells;
    cells.push({start_r, start_c, 0});
    visited[start_r][start_c] = true;
    while (!cells.empty()) {
        auto [r, c, steps] = cells.front();
        cells.pop();
        if (steps == 2) continue;
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d], nc = c + dc[d];
            if (nr < 0 || nr >= 5 || nc < 0 || nc >= 5) continue;
            if (visited[nr][nc] || room[nr][nc] == 'X') continue;
            if (room[nr][nc] == 'P') return true;
            visited[nr][nc] = true;
            cells.push({nr, nc, steps + 1});
        }
    }
    return false;
}

int check(const vector<string>& room) {
    for (int r = 0; r < 5; r++) {
        for (int c = 0; c < 5; c++) {
            if (room[r][c] == 'P' && meets(room, r, c)) return 0;
        }
    }
    return 1;
}

vector<int> solution(vector<vector<string>> places) {
    vector<int> answer;
    for (const auto& room : places) answer.push_back(check(room));
    return answer;
}
