// Mistake: Each person is compared only with the next one in the list.
// Fix: Compare every pair, with two nested loops.
// 실수: 각 응시자를 목록의 바로 다음 응시자와만 비교합니다.
// 고치는 법: 이중 반복문으로 모든 쌍을 비교하세요.
// Cause: Each person may be compared only with the next one, and not with all the others.
// 원인: 모든 쌍이 아니라 바로 다음 응시자와만 비교했을 수 있습니다.
#include <cstdlib>
#include <string>
#include <vector>
using namespace std;

bool too_close(const vector<string>& room, int r1, int c1, int r2, int c2) {
    int distance = abs(r1 - r2) + abs(c1 - c2);
    if (distance != 2) return distance == 1;
    if (r1 == r2 || c1 == c2) return room[(r1 + r2) / 2][(c1 + c2) / 2] != 'X';
    return room[r1][c2] != 'X' || room[r2][c1] != 'X';
}

int check(const vector<string>& room) {
    vector<int> people;
    for (int cell = 0; cell < 25; cell++) {
        if (room[cell / 5][cell % 5] == 'P') people.push_back(cell);
    }
    for (size_t i = 1; i < people.size(); i++) {
        int a = people[i - 1], b = people[i];  // the mistake
        if (too_close(room, a / 5, a % 5, b / 5, b % 5)) return 0;
    }
    return 1;
}

vector<int> solution(vector<vector<string>> places) {
    vector<int> answer;
    for (const auto& room : places) answer.push_back(check(room));
    return answer;
}
