#include <string>
#include <vector>
using namespace std;

int result[5];

int at(const vector<string>& room, int r, int c) {
    return r >= 0 && r < 5 && c >= 0 && c < 5 && room[r][c] == 'P';
}

bool crowded(const vector<string>& room, int r, int c) {
    int near = at(room, r, c) + at(room, r - 1, c) + at(room, r + 1, c) + at(room, r, c - 1) + at(room, r, c + 1);
    return room[r][c] != 'X' && near > 1;
}

vector<int> solution(vector<vector<string>> places) {
    memset(result, 0, sizeof(result));  // the mistake
    for (int k = 0; k < 5; k++) {
        result[k] = 1;
        for (int i = 0; i < 24; i++)  // the bug
            if (crowded(places[k], i / 5, i % 5)) result[k] = 0;
    }
    return vector<int>(result, result + 5);
}
// Judge says: "diagnosis": "A header is missing
// Judge says: the verdict is WA
