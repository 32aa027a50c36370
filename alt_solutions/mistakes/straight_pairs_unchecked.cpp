// Mistake: People two apart in a row or a column are never checked.
// Fix: Check those pairs too: they need a partition between them.
// 실수: 같은 행이나 열에서 두 칸 떨어진 응시자를 검사하지 않습니다.
// 고치는 법: 일직선으로 두 칸 떨어진 경우도 검사하세요. 가운데 칸이 파티션이어야 합니다.
#include <string>
#include <vector>
using namespace std;

char at(const vector<string>& room, int row, int column) {
    return row >= 0 && row < 5 && column >= 0 && column < 5 ? room[row][column] : 'X';
}

// Looks only right and down, since every pair is seen from its first person.
bool too_close(const vector<string>& room, int row, int column) {
    if (at(room, row, column + 1) == 'P' || at(room, row + 1, column) == 'P') return true;  // the mistake
    if (at(room, row + 1, column + 1) == 'P' &&
        (at(room, row, column + 1) != 'X' || at(room, row + 1, column) != 'X'))
        return true;
    if (at(room, row + 1, column - 1) == 'P' &&
        (at(room, row, column - 1) != 'X' || at(room, row + 1, column) != 'X'))
        return true;
    return false;
}

int check(const vector<string>& room) {
    for (int row = 0; row < 5; row++) {
        for (int column = 0; column < 5; column++) {
            if (room[row][column] == 'P' && too_close(room, row, column)) return 0;
        }
    }
    return 1;
}

vector<int> solution(vector<vector<string>> places) {
    vector<int> answer;
    for (const auto& room : places) answer.push_back(check(room));
    return answer;
}
