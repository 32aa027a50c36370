// Mistake: `break` leaves only the inner loop, and a person in a later row overwrites the result.
// Fix: In place of `break`, return 0 from the function that checks one room.
// 실수: `break`가 안쪽 반복문만 빠져나가서, 아래 행의 응시자가 결과를 덮어씁니다.
// 고치는 법: 대기실 하나를 검사하는 함수에서 `break` 대신 바로 0을 반환하세요.
// Cause: A later person's result may overwrite a violation that was already found.
// 원인: 이미 찾은 위반을 뒷사람의 결과로 덮어썼을 수 있습니다.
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
    bool safe = true;
    for (int r = 0; r < 5; r++) {
        for (int c = 0; c < 5; c++) {
            if (room[r][c] == 'P') safe = !meets(room, r, c);
            if (room[r][c] == 'P' && !safe) break;  // the mistake
        }
    }
    return safe;
}

vector<int> solution(vector<vector<string>> places) {
    vector<int> answer;
    for (const auto& room : places) answer.push_back(check(room));
    return answer;
}
