// Mistake: The first step goes only right or down, so some `/` diagonals are missed.
// Fix: Take the first step in all four directions.
// 실수: 첫 이동을 오른쪽과 아래로만 해서 `/` 방향 대각선 일부를 놓칩니다.
// 고치는 법: 첫 이동도 네 방향 모두 하세요.
// Same answers as: marks_through_partitions
#include <string>
#include <vector>
using namespace std;

const int dr[] = {0, 1, 0, -1};
const int dc[] = {1, 0, -1, 0};

char at(const vector<string>& room, int r, int c) {
    return r >= 0 && r < 5 && c >= 0 && c < 5 ? room[r][c] : 'X';
}

bool too_close(const vector<string>& room, int r, int c) {
    for (int first = 0; first < 2; first++) {  // the mistake
        int nr = r + dr[first], nc = c + dc[first];
        if (at(room, nr, nc) == 'P') return true;
        if (at(room, nr, nc) == 'X') continue;
        for (int second = 0; second < 4; second++) {
            if (second == (first + 2) % 4) continue;
            if (at(room, nr + dr[second], nc + dc[second]) == 'P') return true;
        }
    }
    return false;
}

int check(const vector<string>& room) {
    for (int r = 0; r < 5; r++) {
        for (int c = 0; c < 5; c++) {
            if (room[r][c] == 'P' && too_close(room, r, c)) return 0;
        }
    }
    return 1;
}

vector<int> solution(vector<vector<string>> places) {
    vector<int> answer;
    for (const auto& room : places) answer.push_back(check(room));
    return answer;
}
