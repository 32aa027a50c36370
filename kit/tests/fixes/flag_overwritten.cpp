#include <string>
#include <vector>
using namespace std;

int dy[4] = {-1, 0, 0, 1};
int dx[4] = {0, -1, 1, 0};

bool safe(vector<string>& room, int y, int x, int depth, int from) {
    if (y < 0 || x < 0 || y >= 5 || x >= 5 || room[y][x] == 'X') return true;
    if (depth > 0 && room[y][x] == 'P') return false;
    if (depth == 2) return true;
    for (int d = 0; d < 4; d++) {
        if (d != 3 - from && !safe(room, y + dy[d], x + dx[d], depth + 1, d)) return false;
    }
    return true;
}

vector<int> solution(vector<vector<string>> places) {
    vector<int> answer;
    for (auto& room : places) {
        bool ok = true;
        for (int y = 0; y < 5; y++)
            for (int x = 0; x < 5; x++)
                if (room[y][x] == 'P') ok = safe(room, y, x, 0, -1);
        answer.push_back(ok);
    }
    return answer;
}
// Fix: ok &= safe(
