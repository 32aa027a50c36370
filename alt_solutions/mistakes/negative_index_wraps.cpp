// Mistake: The bounds check lets a negative index through, which Python reads from the other end.
// Fix: Skip a cell if its row or column is below 0 or above 4.
// 실수: 범위 검사가 음수 인덱스를 거르지 않아, Python에서는 반대쪽 끝 칸을 읽습니다.
// 고치는 법: 행이나 열이 0보다 작거나 4보다 크면 그 칸은 건너뛰세요.
// Cause: A negative index may get past the bounds check, and read from the other end.
// 원인: 음수 인덱스가 범위 검사를 통과해서 반대쪽 끝 칸을 읽었을 수 있습니다.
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
            if (nr >= 5 || nc >= 5) continue;  // the mistake
            int y = (nr + 5) % 5, x = (nc + 5) % 5;  // what Python does with a negative index
            if (visited[y][x] || room[y][x] == 'X') continue;
            if (room[y][x] == 'P') return true;
            visited[y][x] = true;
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
