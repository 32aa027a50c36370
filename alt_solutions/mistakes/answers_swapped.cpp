// Mistake: 0 and 1 are swapped.
// Fix: Return 1 for a room that keeps the rule, and 0 for one that breaks it.
// 실수: 0과 1이 뒤바뀌었습니다.
// 고치는 법: 거리두기를 지키면 1, 지키지 않으면 0을 반환하세요.
#include <string>
#include <vector>
using namespace std;

char at(const vector<string>& room, int r, int c) {
    return r >= 0 && r < 5 && c >= 0 && c < 5 ? room[r][c] : 'X';
}

int check(const vector<string>& room) {
    for (int r = 0; r < 5; r++) {
        for (int c = 0; c < 5; c++) {
            int people = (room[r][c] == 'P') + (at(room, r - 1, c) == 'P') +
                         (at(room, r + 1, c) == 'P') + (at(room, r, c - 1) == 'P') +
                         (at(room, r, c + 1) == 'P');
            if (room[r][c] != 'X' && people > 1) return 0;
        }
    }
    return 1;
}

vector<int> solution(vector<vector<string>> places) {
    vector<int> answer;
    for (const auto& room : places) answer.push_back(!check(room));  // the mistake
    return answer;
}
