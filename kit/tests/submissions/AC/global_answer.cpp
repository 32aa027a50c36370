// The answer is a global that is never cleared: right on the first call of a process only.
// Judge says: keeps state between calls
#include <string>
#include <vector>
using namespace std;

int person_at(const vector<string>& room, int r, int c) {
    return r >= 0 && r < 5 && c >= 0 && c < 5 && room[r][c] == 'P' ? 1 : 0;
}

bool is_compliant(const vector<string>& room) {
    for (int r = 0; r < 5; ++r) {
        for (int c = 0; c < 5; ++c) {
            if (room[r][c] == 'X') continue;
            const int people = person_at(room, r, c) + person_at(room, r - 1, c) +
                               person_at(room, r + 1, c) + person_at(room, r, c - 1) +
                               person_at(room, r, c + 1);
            if (people > 1) return false;
        }
    }
    return true;
}

vector<int> answer;

vector<int> solution(vector<vector<string>> places) {
    for (const auto& room : places) answer.push_back(is_compliant(room) ? 1 : 0);
    return answer;
}
