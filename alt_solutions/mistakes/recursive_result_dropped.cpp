// Mistake: What the recursive call returns is thrown away, so only people side by side are found.
// Fix: Pass the result up: return as soon as a call meets a person.
// 실수: 재귀 호출의 반환값을 버려서 바로 붙어 있는 응시자만 찾습니다.
// 고치는 법: 재귀 호출이 응시자를 만났으면 그 결과를 바로 반환하세요.
// Same answers as: search_goes_one_step zero_for_o
#include <string>
#include <vector>
using namespace std;

const int dr[] = {-1, 1, 0, 0};
const int dc[] = {0, 0, -1, 1};

bool meets(const vector<string>& room, int r, int c, int steps, bool visited[5][5]) {
    if (steps == 2) return false;
    visited[r][c] = true;
    for (int d = 0; d < 4; d++) {
        int nr = r + dr[d], nc = c + dc[d];
        if (nr < 0 || nr >= 5 || nc < 0 || nc >= 5 || visited[nr][nc]) continue;
        if (room[nr][nc] == 'P') return true;
        if (room[nr][nc] == 'O') meets(room, nr, nc, steps + 1, visited);  // the mistake
    }
    return false;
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
