// Mistake: A diagonal pair is let through with only one partition between them.
// Fix: Allow a diagonal pair only if both cells between them are partitions.
// 실수: 대각선 사이에 파티션이 하나만 있어도 통과시킵니다.
// 고치는 법: 대각선은 사이의 두 칸이 모두 파티션일 때만 통과시키세요.
#include <cstdlib>
#include <string>
#include <vector>
using namespace std;

bool too_close(const vector<string>& room, int row1, int column1, int row2, int column2) {
    int distance = abs(row1 - row2) + abs(column1 - column2);
    if (distance != 2) return distance == 1;
    if (row1 == row2 || column1 == column2) {
        return room[(row1 + row2) / 2][(column1 + column2) / 2] != 'X';
    }
    return room[row1][column2] != 'X' && room[row2][column1] != 'X';  // the mistake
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
