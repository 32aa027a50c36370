// Mistake: People on a `\` diagonal are never checked.
// Fix: Also reject a person down and to the right, unless both cells between are partitions.
// 실수: `\` 방향 대각선의 응시자를 검사하지 않습니다.
// 고치는 법: 오른쪽 아래에 응시자가 있고 사이의 두 칸 중 하나라도 파티션이 아니면 위반으로 처리하세요.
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
    if (at(room, r + 1, c - 1) == 'P' && (at(room, r, c - 1) != 'X' || at(room, r + 1, c) != 'X'))
        return true;
    return false;  // the mistake
}

int check(const vector<string>& room) {
    for (int r = 0; r < 5; r++) {
        for (int c = 0; c < 5; c++) {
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
