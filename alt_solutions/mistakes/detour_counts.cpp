// Mistake: It tests the Manhattan distance and not the steps walked, so a detour counts as close.
// Fix: Count the steps walked, and stop at two.
// 실수: 이동 거리 대신 맨해튼 거리를 봐서, 파티션을 돌아가는 경로도 위반으로 칩니다.
// 고치는 법: 이동한 칸 수를 세고 2에서 멈추세요.
#include <cstdlib>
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
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d], nc = c + dc[d];
            if (nr < 0 || nr >= 5 || nc < 0 || nc >= 5) continue;
            if (visited[nr][nc] || room[nr][nc] == 'X') continue;
            int distance = abs(nr - start_r) + abs(nc - start_c);  // the mistake
            if (room[nr][nc] == 'P' && distance <= 2) return true;
            if (room[nr][nc] == 'P') continue;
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
