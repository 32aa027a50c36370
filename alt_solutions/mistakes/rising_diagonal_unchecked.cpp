// Mistake: People on a `/` diagonal are never checked.
// Fix: Also reject a person down and to the left, unless both cells between are partitions.
// 실수: `/` 방향 대각선의 응시자를 검사하지 않습니다.
// 고치는 법: 왼쪽 아래에 응시자가 있고 사이의 두 칸 중 하나라도 파티션이 아니면 위반으로 처리하세요.
// Same answers as: search_only_right_and_down
#include <string>
#include <vector>
using namespace std;

char at(const vector<string>& room, int row, int column) {
    return row >= 0 && row < 5 && column >= 0 && column < 5 ? room[row][column] : 'X';
}

// Looks only right and down, since every pair is seen from its first person.
bool too_close(const vector<string>& room, int row, int column) {
    if (at(room, row, column + 1) == 'P' || at(room, row + 1, column) == 'P') return true;
    if (at(room, row, column + 2) == 'P' && at(room, row, column + 1) != 'X') return true;
    if (at(room, row + 2, column) == 'P' && at(room, row + 1, column) != 'X') return true;
    if (at(room, row + 1, column + 1) == 'P' &&
        (at(room, row, column + 1) != 'X' || at(room, row + 1, column) != 'X'))
        return true;
    return false;  // the mistake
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
