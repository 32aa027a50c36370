// Mistake: The starting cell is not marked, so the search comes back and meets the same person.
// Fix: Mark the starting cell before the search.
// 실수: 출발한 칸을 표시하지 않아, 탐색이 되돌아와 자기 자신을 만납니다.
// 고치는 법: 탐색을 시작하기 전에 출발 칸을 방문 표시하세요.
// Same answers as: wrong_way_back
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
    cells.push({start_r, start_c, 0});  // the mistake: this cell is not marked
    for (; !cells.empty(); cells.pop()) {
        auto [r, c, steps] = cells.front();
        for (int d = 0; d < 4 && steps < 2; d++) {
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
