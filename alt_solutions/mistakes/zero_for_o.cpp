// Mistake: An empty table is compared with the digit `0`, so only people side by side are found.
// Fix: Compare with the capital letter `O`.
// 실수: 빈 테이블을 숫자 `0`과 비교해서, 바로 붙어 있는 응시자만 찾습니다.
// 고치는 법: 영문 대문자 `O`와 비교하세요.
// Same answers as: recursive_result_dropped search_goes_one_step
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
            if (room[nr][nc] != '0') continue;  // the mistake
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
