// Mistake: `break` leaves only the inner loop, so one room can add several answers.
// Fix: Move the check of a room into a function, and return from it.
// 실수: `break`가 안쪽 반복문만 빠져나가서 대기실 하나가 답을 여러 개 넣습니다.
// 고치는 법: 대기실 검사를 함수로 빼고 return으로 끝내세요.
#include <string>
#include <vector>
using namespace std;

char at(const vector<string>& room, int r, int c) {
    return r >= 0 && r < 5 && c >= 0 && c < 5 ? room[r][c] : 'X';
}

// Looks only right and down, since every pair is seen from its first person.
bool too_close(const vector<string>& room, int r, int c) {
    if (at(room, r, c + 1) == 'P' || at(room, r + 1, c) == 'P') return true;
    if (at(room, r, c + 2) == 'P' && at(room, r, c + 1) != 'X') return true;
    if (at(room, r + 2, c) == 'P' && at(room, r + 1, c) != 'X') return true;
    if (at(room, r + 1, c + 1) == 'P' && (at(room, r, c + 1) != 'X' || at(room, r + 1, c) != 'X'))
        return true;
    if (at(room, r + 1, c - 1) == 'P' && (at(room, r, c - 1) != 'X' || at(room, r + 1, c) != 'X'))
        return true;
    return false;
}

vector<int> solution(vector<vector<string>> places) {
    vector<int> answer;
    for (const auto& room : places) {
        bool safe = true;
        for (int r = 0; r < 5; r++) {
            for (int c = 0; c < 5; c++) {
                if (room[r][c] != 'P' || !too_close(room, r, c)) continue;
                safe = false;
                answer.push_back(0);
                break;  // the mistake
            }
        }
        if (safe) answer.push_back(1);
    }
    return answer;
}
