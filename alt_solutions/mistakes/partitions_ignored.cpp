// Mistake: Partitions are ignored, so distance alone decides.
// Fix: Allow a pair at distance 2 if partitions block every way between them.
// 실수: 파티션을 무시하고 거리만으로 판단합니다.
// 고치는 법: 거리가 2여도 사이가 파티션으로 모두 막혀 있으면 통과시키세요.
#include <cstdlib>
#include <string>
#include <vector>
using namespace std;

bool too_close(int r1, int c1, int r2, int c2) {
    int distance = abs(r1 - r2) + abs(c1 - c2);
    return distance <= 2;  // the mistake
}

int check(const vector<string>& room) {
    for (int a = 0; a < 25; a++) {
        for (int b = a + 1; b < 25; b++) {
            if (room[a / 5][a % 5] != 'P' || room[b / 5][b % 5] != 'P') continue;
            if (too_close(a / 5, a % 5, b / 5, b % 5)) return 0;
        }
    }
    return 1;
}

vector<int> solution(vector<vector<string>> places) {
    vector<int> answer;
    for (const auto& room : places) answer.push_back(check(room));
    return answer;
}
