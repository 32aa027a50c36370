// Mistake: Each branch of the DFS overwrites the result of the one before.
// Fix: Return as soon as any branch meets a person.
// 실수: DFS에서 나중에 탐색한 방향의 결과가 이전 결과를 덮어씁니다.
// 고치는 법: 어느 방향에서든 응시자를 만나면 바로 반환하세요.
// Its answers depend on the order of the directions.
#include <string>
#include <vector>
using namespace std;

const int dr[] = {-1, 1, 0, 0};
const int dc[] = {0, 0, -1, 1};

bool meets(const vector<string>& room, int r, int c, int steps, bool visited[5][5]) {
    if (steps > 0 && room[r][c] == 'P') return true;
    visited[r][c] = true;
    bool met = false;
    for (int d = 0; d < 4 && steps < 2; d++) {
        int nr = r + dr[d], nc = c + dc[d];
        if (nr < 0 || nr >= 5 || nc < 0 || nc >= 5) continue;
        if (visited[nr][nc] || room[nr][nc] == 'X') continue;
        met = meets(room, nr, nc, steps + 1, visited);  // the mistake
    }
    return met;
}

int check(const vector<string>& room) {
    for (int r = 0; r < 5; r++) {
        for (int c = 0; c < 5; c++) {
            bool visited[5][5] = {};
            if (room[r][c] == 'P' && meets(room, r, c, 0, visited)) return 0;
        }
    }
    return 1;
}

vector<int> solution(vector<vector<string>> places) {
    vector<int> answer;
    for (const auto& room : places) answer.push_back(check(room));
    return answer;
}
