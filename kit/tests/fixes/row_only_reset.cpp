#include <string>
#include <vector>
using namespace std;

bool seen[5][5];
bool clash;
int step_r[4] = {-1, 0, 1, 0}, step_c[4] = {0, 1, 0, -1};

void wipe() {
    for (int i = 0; i < 5; i++) {
        for (int j = 0; j < 5; j++) {
            seen[i][j] = false;
        }
    }
}

void walk(const vector<string>& room, int r, int c, int steps) {
    if (steps == 2) return;
    for (int k = 0; k < 4; k++) {
        int y = r + step_r[k], x = c + step_c[k];
        if (y < 0 || y > 4 || x < 0 || x > 4) continue;
        if (seen[y][x] || room[y][x] == 'X') continue;
        if (room[y][x] == 'P') { clash = true; return; }
        seen[y][x] = true;
        walk(room, y, x, steps + 1);
    }
}

vector<int> solution(vector<vector<string>> places) {
    vector<int> out;
    for (auto& room : places) {
        clash = false;
        wipe();
        for (int i = 0; i < 5; i++) {
            for (int j = 0; j < 5; j++) {
                if (room[i][j] == 'P') {
                    seen[i][j] = true;
                    walk(room, i, j, 0);
                }
            }
        }
        out.push_back(clash ? 0 : 1);
    }
    return out;
}
// Fix: == 'P') {\n                    wipe();
