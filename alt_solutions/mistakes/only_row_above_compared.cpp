// Mistake: Only neighbouring rows are compared, so two apart in a column is missed.
// Fix: Look two rows away too.
// 실수: 바로 위아래 행까지만 비교해서, 세로로 두 칸 떨어진 응시자를 놓칩니다.
// 고치는 법: 두 행 떨어진 칸도 확인하세요.
#include <cstdlib>
#include <string>
#include <vector>
using namespace std;

bool too_close(const vector<string>& room, int r1, int c1, int r2, int c2) {
    int distance = abs(r1 - r2) + abs(c1 - c2);
    if (distance != 2) return distance == 1;
    if (r1 == r2 || c1 == c2) return room[(r1 + r2) / 2][(c1 + c2) / 2] != 'X';
    return room[r1][c2] != 'X' || room[r2][c1] != 'X';
}

int check(const vector<string>& room) {
    for (int a = 0; a < 25; a++) {
        for (int b = a + 1; b < 25; b++) {
            if (room[a / 5][a % 5] != 'P' || room[b / 5][b % 5] != 'P') continue;
            if (b / 5 - a / 5 > 1) continue;  // the mistake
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
