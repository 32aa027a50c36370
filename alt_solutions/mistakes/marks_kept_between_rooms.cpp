// Mistake: `visited` is never cleared, not even between rooms.
// Fix: Make a new `visited` array for each person.
// 실수: `visited`를 한 번도 초기화하지 않아 다음 대기실까지 영향을 줍니다.
// 고치는 법: `visited`를 응시자마다 새로 만드세요.
// Cause: `visited` may never be cleared, between people or between rooms.
// 원인: 응시자나 대기실이 바뀌어도 `visited`를 초기화하지 않았을 수 있습니다.
#include <queue>
#include <string>
#include <tuple>
#include <vector>
using namespace std;

const int dr[] = {-1, 1, 0, 0};
const int dc[] = {0, 0, -1, 1};

bool meets(const vector<string>& room, int start_r, int start_c, bool visited[5][5]) {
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

int check(const vector<string>& room, bool visited[5][5]) {
    for (int r = 0; r < 5; r++) {
        for (int c = 0; c < 5; c++) {
            if (room[r][c] == 'P' && meets(room, r, c, visited)) return 0;
        }
    }
    return 1;
}

vector<int> solution(vector<vector<string>> places) {
    vector<int> answer;
    bool visited[5][5] = {};  // the mistake
    for (const auto& room : places) answer.push_back(check(room, visited));
    return answer;
}
