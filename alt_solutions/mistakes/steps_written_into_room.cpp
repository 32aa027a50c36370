// Mistake: The search writes into the room itself, which blocks the next person's search.
// Fix: Search a copy of the room for each person.
// 실수: 거리나 방문 여부를 대기실 배열에 직접 적어서 다음 응시자의 탐색이 막힙니다.
// 고치는 법: 응시자마다 대기실을 복사해서 탐색하세요.
// Cause: What one person's search marks, in `visited` or in the room itself, may still be there when the next person's search starts.
// 원인: 앞사람을 탐색하며 `visited`나 대기실 배열에 남긴 표시가 뒷사람을 탐색할 때도 남아 있을 수 있습니다.
// Same answers as: shared_visited_marks
#include <queue>
#include <string>
#include <tuple>
#include <vector>
using namespace std;

const int dr[] = {-1, 1, 0, 0};
const int dc[] = {0, 0, -1, 1};

bool meets(vector<string>& room, int start_r, int start_c) {
    queue<tuple<int, int, int>> cells;
    cells.push({start_r, start_c, 0});
    room[start_r][start_c] = '0';
    while (!cells.empty()) {
        auto [r, c, steps] = cells.front();
        cells.pop();
        if (steps == 2) continue;
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d], nc = c + dc[d];
            if (nr < 0 || nr >= 5 || nc < 0 || nc >= 5) continue;
            if (room[nr][nc] == 'P') return true;
            if (room[nr][nc] != 'O') continue;
            room[nr][nc] = '1' + steps;  // the mistake
            cells.push({nr, nc, steps + 1});
        }
    }
    return false;
}

int check(vector<string> room) {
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
