#include <string>
#include <vector>
using namespace std;

int at(const vector<string>& room, int r, int c) {
    return r >= 0 && r < 5 && c < 5 && room[r][c] == 'P' && c >= 0;  // the mistake: `c >= 0` comes too late
}

bool crowded(const vector<string>& room, int r, int c) {
    int near = at(room, r, c) + at(room, r - 1, c) + at(room, r + 1, c) + at(room, r, c - 1) + at(room, r, c + 1);
    return room[r][c] != 'X' && near > 1;
}

vector<int> solution(vector<vector<string>> places) {
    vector<int> answer;
    for (auto& room : places) {
        bool bad = false;
        for (int i = 0; i < 25; i++)
            if (crowded(room, i / 5, i % 5)) bad = true;
        answer.push_back(bad ? 0 : 1);
    }
    return answer;
}
// Judge says: A string index is out of range
