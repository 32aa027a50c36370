// Mistake: With up, down, left, right, the way back from `d` is not `3 - d`, so it meets itself.
// Fix: Skip `d ^ 1` in place of `3 - d`, or order the directions up, left, right, down.
// 실수: 상·하·좌·우 순서에서는 `d`의 반대가 `3 - d`가 아니어서 자기 자신을 만납니다.
// 고치는 법: `3 - d` 대신 `d ^ 1`을 건너뛰거나, 방향을 상·좌·우·하 순서로 두세요.
// Same answers as: start_not_marked
#include <string>
#include <vector>
using namespace std;

const int dr[] = {-1, 1, 0, 0};
const int dc[] = {0, 0, -1, 1};

char at(const vector<string>& room, int r, int c) {
    return r >= 0 && r < 5 && c >= 0 && c < 5 ? room[r][c] : 'X';
}

bool too_close(const vector<string>& room, int r, int c) {
    for (int first = 0; first < 4; first++) {
        int nr = r + dr[first], nc = c + dc[first];
        if (at(room, nr, nc) == 'P') return true;
        if (at(room, nr, nc) == 'X') continue;
        for (int second = 0; second < 4; second++) {
            if (second == 3 - first) continue;  // the mistake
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
