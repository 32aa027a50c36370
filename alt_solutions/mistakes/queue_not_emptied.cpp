// Mistake: All searches share one queue, so cells left by an early return reach the next room.
// Fix: Make a new queue for each person.
// 실수: 큐 하나를 계속 써서, 중간에 반환할 때 남은 칸이 다음 대기실 탐색에 섞입니다.
// 고치는 법: 큐를 응시자마다 새로 만드세요.
// Cause: The queue may still hold cells from a search that ended early.
// 원인: 중간에 끝난 탐색의 칸이 큐에 남아 있을 수 있습니다.
// Its answers depend on the order of the directions.
#include <queue>
#include <string>
#include <tuple>
#include <vector>
using namespace std;

const int dr[] = {0, 0, 1, -1};
const int dc[] = {1, -1, 0, 0};

using Cells = queue<tuple<int, int, int>>;

bool meets(const vector<string>& room, int start_r, int start_c, Cells& cells) {
    bool visited[5][5] = {};
    cells.push({start_r, start_c, 0});
    visited[start_r][start_c] = true;
    while (!cells.empty()) {
        auto [r, c, steps] = cells.front();
        cells.pop();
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

int check(const vector<string>& room, Cells& cells) {
    for (int r = 0; r < 5; r++) {
        for (int c = 0; c < 5; c++) {
            if (room[r][c] == 'P' && meets(room, r, c, cells)) return 0;
        }
    }
    return 1;
}

vector<int> solution(vector<vector<string>> places) {
    vector<int> answer;
    Cells cells;  // the mistake
    for (const auto& room : places) answer.push_back(check(room, cells));
    return answer;
}
