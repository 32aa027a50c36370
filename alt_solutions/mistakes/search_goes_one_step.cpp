// Mistake: Only people side by side are found, because the check ends at distance 1.
// Fix: Include distance 2: the limit is `<= 2`.
// 실수: 거리 1까지만 검사해서 바로 붙어 있는 응시자만 찾습니다.
// 고치는 법: 거리 2도 포함하세요. 조건은 `<= 2`입니다.
// Same answers as: recursive_result_dropped zero_for_o
#include <queue>
#include <string>
#include <tuple>
#include <vector>
using namespace std;

const int dr[] = {-1, 1, 0, 0};
const int dc[] = {0, 0, -1, 1};

bool meets(const vector<string>& room, int start_r, int start_c) {
    bool visited[5][5] = {};
    queue<tuple<int, int, int>> cells;
    cells.push({start_r, start_c, 0});
    visited[start_r][start_c] = true;
    while (!cells.empty()) {
        auto [r, c, steps] = cells.front();
        cells.pop();
        for (int d = 0; d < 4 && steps + 1 < 2; d++) {  // the mistake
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
