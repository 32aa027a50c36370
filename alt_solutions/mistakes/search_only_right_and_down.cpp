// Mistake: The search steps only right and down, so it never reaches the person down and to the left.
// Fix: Step in all four directions.
// 실수: 오른쪽과 아래로만 탐색해서 왼쪽 아래 대각선의 응시자를 놓칩니다.
// 고치는 법: 네 방향을 모두 탐색하세요.
// Same answers as: rising_diagonal_unchecked
#include <queue>
#include <string>
#include <tuple>
#include <vector>
using namespace std;

const int dr[] = {0, 1};  // the mistake
const int dc[] = {1, 0};

bool meets(const vector<string>& room, int start_r, int start_c) {
    bool visited[5][5] = {};
    queue<tuple<int, int, int>> cells;
    cells.push({start_r, start_c, 0});
    visited[start_r][start_c] = true;
    while (!cells.empty()) {
        auto [r, c, steps] = cells.front();
        cells.pop();
        if (steps == 2) continue;
        for (int d = 0; d < 2; d++) {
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
