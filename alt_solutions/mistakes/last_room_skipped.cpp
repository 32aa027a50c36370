// Mistake: The last room is never checked, and keeps its 1.
// Fix: Loop over all five rooms.
// 실수: 마지막 대기실을 검사하지 않아 답이 항상 1로 남습니다.
// 고치는 법: 반복문이 대기실 다섯 개를 모두 돌게 하세요.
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
    vector<int> answer(5, 1);
    for (int i = 0; i < 4; i++) answer[i] = check(places[i]);  // the mistake
    return answer;
}
