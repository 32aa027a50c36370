// Mistake: The result is overwritten for each cell, so the last open cell decides.
// Fix: Return 0 at the first violation, or never set the result back to 1.
// 실수: 칸마다 결과를 덮어써서 파티션이 아닌 마지막 칸이 답을 정합니다.
// 고치는 법: 위반을 찾으면 바로 0을 반환하거나, 한번 0이 된 결과는 1로 되돌리지 마세요.
#include <string>
#include <vector>
using namespace std;

char at(const vector<string>& room, int r, int c) {
    return r >= 0 && r < 5 && c >= 0 && c < 5 ? room[r][c] : 'X';
}

int check(const vector<string>& room) {
    bool safe = true;
    for (int r = 0; r < 5; r++) {
        for (int c = 0; c < 5; c++) {
            int people = (room[r][c] == 'P') + (at(room, r - 1, c) == 'P') +
                         (at(room, r + 1, c) == 'P') + (at(room, r, c - 1) == 'P') +
                         (at(room, r, c + 1) == 'P');
            if (room[r][c] != 'X') safe = people < 2;  // the mistake
        }
    }
    return safe;
}

vector<int> solution(vector<vector<string>> places) {
    vector<int> answer;
    for (const auto& room : places) answer.push_back(check(room));
    return answer;
}
