// Mistake: It looks up a room's index by its contents, so identical rooms share one answer slot.
// Fix: Loop over the rooms by index, and store each answer at that index.
// 실수: 대기실의 인덱스를 내용으로 찾아서, 똑같은 대기실의 답이 모두 한 자리에 들어갑니다.
// 고치는 법: 대기실을 인덱스로 순회하고, 답도 그 인덱스에 저장하세요.
// Cause: A room may be looked up by its contents, so that identical rooms share one answer.
// 원인: 대기실을 내용으로 찾아서, 똑같은 대기실끼리 답 한 칸을 같이 썼을 수 있습니다.
#include <algorithm>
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
    vector<int> answer(5);
    for (const auto& room : places) {
        answer[find(places.begin(), places.end(), room) - places.begin()] = check(room);  // the mistake
    }
    return answer;
}
