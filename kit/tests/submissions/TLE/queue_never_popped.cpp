// `continue` skips the pop, so the same cell stays at the front for ever.
// Judge says: past the limit
#include <queue>
#include <string>
#include <tuple>
#include <vector>
using namespace std;

const int dr[] = {-1, 1, 0, 0};
const int dc[] = {0, 0, -1, 1};

volatile int rounds;  // a loop with no effect at all would be undefined, not just endless

bool meets(const vector<string>& room, int start_r, int start_c) {
    queue<tuple<int, int, int>> cells;
    cells.push({start_r, start_c, 0});
    while (!cells.empty()) {
        rounds = 1;
        auto [r, c, steps] = cells.front();
        if (steps == 2) continue;
        cells.pop();
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d], nc = c + dc[d];
            if (nr < 0 || nr >= 5 || nc < 0 || nc >= 5 || room[nr][nc] == 'X') continue;
            if (nr == start_r && nc == start_c) continue;
            if (room[nr][nc] == 'P') return true;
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
