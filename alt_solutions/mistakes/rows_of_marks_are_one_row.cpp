// Mistake: The five rows of `visited` are the same list, so visiting a cell marks its whole column.
// Fix: Make a new list for each row: not `[[False] * 5] * 5`, nor `fill` with one array.
// 실수: `visited`의 다섯 행이 같은 리스트여서, 한 칸을 방문하면 그 열 전체가 방문 처리됩니다.
// 고치는 법: 행마다 새 배열을 만드세요. `[[False] * 5] * 5`를 쓰거나 같은 배열로 `fill`하면 안 됩니다.
#include <queue>
#include <string>
#include <tuple>
#include <vector>
using namespace std;

const int dr[] = {-1, 1, 0, 0};
const int dc[] = {0, 0, -1, 1};

bool meets(const vector<string>& room, int start_r, int start_c) {
    bool visited[5] = {};  // the mistake: what [[False] * 5] * 5 makes in Python
    queue<tuple<int, int, int>> cells;
    cells.push({start_r, start_c, 0});
    visited[start_c] = true;
    while (!cells.empty()) {
        auto [r, c, steps] = cells.front();
        cells.pop();
        if (steps == 2) continue;
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d], nc = c + dc[d];
            if (nr < 0 || nr >= 5 || nc < 0 || nc >= 5) continue;
            if (visited[nc] || room[nr][nc] == 'X') continue;
            if (room[nr][nc] == 'P') return true;
            visited[nc] = true;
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
