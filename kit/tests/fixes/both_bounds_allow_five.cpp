#include <string>
#include <vector>
using namespace std;

int person(const vector<string>& room, int r, int c) {
    if (r < 0 || r > 5) return 0;
    if (c < 0 || c > 5) return 0;
    return room[r][c] == 'P';
}

vector<int> solution(vector<vector<string>> places) {
    vector<int> result;
    for (const auto& room : places) {
        int safe = 1;
        for (int r = 0; r < 5; ++r) {
            for (int c = 0; c < 5; ++c) {
                int near = person(room, r, c) + person(room, r - 1, c) + person(room, r + 1, c) +
                           person(room, r, c - 1) + person(room, r, c + 1);
                if (room[r][c] != 'X' && near > 1) safe = 0;
            }
        }
        result.push_back(safe);
    }
    return result;
}
// Fix: r >= 5) return 0;\n    if (c < 0 || c > 5)
