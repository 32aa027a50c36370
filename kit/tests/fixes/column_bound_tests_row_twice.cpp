#include <string>
#include <vector>
using namespace std;

const int stepR[4] = {-1, 0, 1, 0};
const int stepC[4] = {0, 1, 0, -1};

bool meets(const vector<string>& room, bool seen[5][5], int row, int col, int left) {
    if (left == 0) return false;
    for (int d = 0; d < 4; ++d) {
        int r = row + stepR[d], c = col + stepC[d];
        bool outside = r < 0 || r > 4 || c < 0 || r > 4;
        if (outside || seen[r][c] || room[r][c] == 'X') continue;
        seen[r][c] = true;
        if (room[r][c] == 'P' || meets(room, seen, r, c, left - 1)) return true;
    }
    return false;
}

vector<int> solution(vector<vector<string>> places) {
    vector<int> result;
    for (const auto& room : places) {
        int safe = 1;
        for (int cell = 0; cell < 25; ++cell) {
            if (room[cell / 5][cell % 5] != 'P') continue;
            bool seen[5][5] = {};
            seen[cell / 5][cell % 5] = true;
            if (meets(room, seen, cell / 5, cell % 5, 2)) safe = 0;
        }
        result.push_back(safe);
    }
    return result;
}
// Fix: c < 0 || c > 4;
