// Mistake: The flag is set once for all rooms, so after one violation every room gets 0.
// Fix: Reset the flag for each room.
// 실수: 플래그를 한 번만 초기화해서, 위반이 한 번 나오면 뒤의 대기실이 모두 0이 됩니다.
// 고치는 법: 플래그를 대기실마다 초기화하세요.
// Cause: The variable that holds a room's result may not be reset for the next room.
// 원인: 결과를 담는 변수를 대기실마다 초기화하지 않았을 수 있습니다.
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
    bool safe = true;  // the mistake: this belongs inside the loop
    for (const auto& room : places) {
        if (!check(room)) safe = false;
        answer.push_back(safe);
    }
    return answer;
}
