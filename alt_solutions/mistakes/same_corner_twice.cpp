// Mistake: Of the two cells between a diagonal pair, only the upper one is tested.
// Fix: Test both `[r1][c2]` and `[r2][c1]`, and reject the pair if either is not a partition.
// 실수: 대각선 사이의 두 칸 중 위쪽 칸만 검사합니다.
// 고치는 법: `[r1][c2]`와 `[r2][c1]`을 모두 검사해서, 하나라도 파티션이 아니면 위반으로 처리하세요.
// Same answers as: marks_through_partitions
#include <cstdlib>
#include <string>
#include <vector>
using namespace std;

bool too_close(const vector<string>& room, int r1, int c1, int r2, int c2) {
    int distance = abs(r1 - r2) + abs(c1 - c2);
    if (distance != 2) return distance == 1;
    if (r1 == r2 || c1 == c2) return room[(r1 + r2) / 2][(c1 + c2) / 2] != 'X';
    return room[r1][c2] != 'X' || room[r1][c2] != 'X';  // the mistake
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
