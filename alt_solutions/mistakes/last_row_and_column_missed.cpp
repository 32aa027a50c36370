// Mistake: The loops stop one short, so people in the last row or column are never checked.
// Fix: Loop over all five, and check the bounds of each neighbour instead.
// 실수: 반복문이 한 번 덜 돌아서 마지막 행과 열의 응시자를 검사하지 않습니다.
// 고치는 법: 다섯 칸을 모두 돌고, 이웃 칸의 범위를 따로 검사하세요.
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

int check(const vector<string>& room) {
    for (int r = 0; r < 4; r++) {
        for (int c = 0; c < 4; c++) {  // the mistake
            if (room[r][c] == 'P' && too_close(room, r, c)) return 0;
        }
    }
    return 1;
}

vector<int> solution(vector<vector<string>> places) {
    vector<int> answer;
    for (const auto& room : places) answer.push_back(check(room));
    return answer;
}
