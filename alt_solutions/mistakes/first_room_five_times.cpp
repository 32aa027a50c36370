// Mistake: The first room's answer is given for all five.
// Fix: Index the rooms with the loop's variable.
// 실수: 첫 대기실의 답을 다섯 번 넣습니다.
// 고치는 법: 대기실 인덱스에 반복문 변수를 쓰세요.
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
    for (int i = 0; i < 5; i++) answer.push_back(check(places[0]));  // the mistake
    return answer;
}
