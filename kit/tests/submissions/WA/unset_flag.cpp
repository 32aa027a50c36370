#include <string>
#include <vector>
using namespace std;

int at(const vector<string>& room, int r, int c) {
    return r >= 0 && r < 5 && c >= 0 && c < 5 && room[r][c] == 'P';
}

bool crowded(const vector<string>& room, int r, int c) {
    int near = at(room, r, c) + at(room, r - 1, c) + at(room, r + 1, c) + at(room, r, c - 1) + at(room, r, c + 1);
    return room[r][c] != 'X' && near > 1;
}

vector<int> solution(vector<vector<string>> places) {
    vector<int> answer;
    bool bad;  // never reset either, so some answer is wrong whatever its first value is
    for (auto& room : places) {
        for (int i = 0; i < 25; i++)
            if (crowded(room, i / 5, i % 5)) bad = true;
        answer.push_back(bad ? 0 : 1);
    }
    return answer;
}
// Judge says: `bad` is used uninitialized
