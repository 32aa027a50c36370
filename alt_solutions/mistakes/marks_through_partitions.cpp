// Mistake: The search marks cells visited through partitions, which blocks the open path to them.
// Fix: Treat a partition as a wall: never go on from it.
// 실수: 파티션 너머의 칸까지 방문 처리해서, 뚫린 쪽으로 오는 경로가 막힙니다.
// 고치는 법: 파티션은 벽으로 보고 거기서 더 나아가지 마세요.
// Same answers as: first_step_only_right_and_down
// Its answers depend on the order of the directions.
#include <queue>
#include <string>
#include <tuple>
#include <vector>
using namespace std;

const int dr[] = {0, 1, 0, -1};
const int dc[] = {1, 0, -1, 0};

bool meets(const vector<string>& room, int start_r, int start_c) {
    bool visited[5][5] = {};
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
            if (visited[nr][nc]) continue;
            visited[nr][nc] = true;  // the mistake: even if (r, c) is a partition
            if (room[nr][nc] == 'P' && room[r][c] != 'X') return true;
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
