// Mistake: A partition ends the loop, so the other directions are skipped.
// Fix: Use `continue`, not `break` or `return`.
// 실수: 파티션을 만나면 반복문을 끝내 버려서 남은 방향을 보지 않습니다.
// 고치는 법: `break`나 `return` 대신 `continue`를 쓰세요.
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
            if (room[nr][nc] == 'X') break;  // the mistake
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
