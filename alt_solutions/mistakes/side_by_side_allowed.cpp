// Mistake: People side by side are let through.
// Fix: Reject every pair at distance 1.
// 실수: 바로 붙어 앉은 응시자를 통과시킵니다.
// 고치는 법: 거리가 1이면 무조건 위반으로 처리하세요.
#include <cstdlib>
#include <string>
#include <vector>
using namespace std;

bool too_close(const vector<string>& room, int r1, int c1, int r2, int c2) {
    int distance = abs(r1 - r2) + abs(c1 - c2);
    if (distance != 2) return false;  // the mistake
    if (r1 == r2 || c1 == c2) return room[(r1 + r2) / 2][(c1 + c2) / 2] != 'X';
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
