// Mistake: The loop over the directions reuses the row's variable, so the scan jumps to a wrong row.
// Fix: Give the inner loop a variable of its own.
// 실수: 방향 반복문이 행 변수를 덮어써서 엉뚱한 행을 검사합니다.
// 고치는 법: 안쪽 반복문에 다른 변수 이름을 쓰세요.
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
    for (int row = 0; row < 5; row++) {
        int i = row;
        for (int c = 0; c < 5; c++) {
            if (room[i][c] != 'P') continue;
            if (meets(room, i, c)) return 0;
            i = 3;  // the mistake: what an inner `for i in range(4)` leaves behind in Python
        }
    }
    return 1;
}

vector<int> solution(vector<vector<string>> places) {
    vector<int> answer;
    for (const auto& room : places) answer.push_back(check(room));
    return answer;
}
