// Mistake: The search goes three steps, so people three steps apart count as too close.
// Fix: Do not go on from a cell that is two steps away.
// 실수: 탐색이 세 칸까지 나아가서, 거리가 3인 응시자도 위반으로 봅니다.
// 고치는 법: 거리가 2인 칸에서는 더 나아가지 마세요.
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
        for (int d = 0; d < 4 && steps <= 2; d++) {  // the mistake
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
