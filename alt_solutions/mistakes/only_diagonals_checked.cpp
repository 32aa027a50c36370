// Mistake: Only diagonals are checked, so people in one row or column never fail.
// Fix: Also reject people side by side, and two apart in a line with no partition between them.
// 실수: 대각선만 검사해서 같은 행이나 열의 응시자는 잡지 못합니다.
// 고치는 법: 바로 붙은 경우와, 일직선으로 두 칸 떨어졌는데 사이에 파티션이 없는 경우도 위반으로 처리하세요.
#include <cstdlib>
#include <string>
#include <vector>
using namespace std;

bool too_close(const vector<string>& room, int r1, int c1, int r2, int c2) {
    int distance = abs(r1 - r2) + abs(c1 - c2);
    if (distance != 2 || r1 == r2 || c1 == c2) return false;  // the mistake
    return room[r1][c2] != 'X' || room[r2][c1] != 'X';
}

int check(const vector<string>& room) {
    for (int a = 0; a < 25; a++) {
        for (int b = a + 1; b < 25; b++) {
            if (room[a / 5][a % 5] != 'P' || room[b / 5][b % 5] != 'P') continue;
            if (too_close(room, a / 5, a % 5, b / 5, b % 5)) return 0;
        }
    }
    return 1;
}

vector<int> solution(vector<vector<string>> places) {
    vector<int> answer;
    for (const auto& room : places) answer.push_back(check(room));
    return answer;
}
