#include <string>
#include <vector>
using namespace std;
int dr[4] = {-1, 1, 0, 0}, dc[4] = {0, 0, -1, 1};
bool meets(vector<string>& room, pair<int, int> start, int r, int c, int steps) {
    if (steps == 2) return false;
    for (int k = 0; k < 4; k++) {
        int nr = r + dr[k], nc = c + dc[k];
        if (nr < 0 || nr >= 5 || nc < 0 || nc >= 5 || room[nr][nc] == 'X') continue;
        if (!(nr == start.first || nc == start.second) && room[nr][nc] == 'P') return true;
        if (meets(room, start, nr, nc, steps + 1)) return true;
    }
    return false;
}
vector<int> solution(vector<vector<string>> places) {
    vector<int> answer;
    for (auto& room : places) {
        int ok = 1;
        for (int r = 0; r < 5; r++)
            for (int c = 0; c < 5; c++)
                if (room[r][c] == 'P' && meets(room, {r, c}, r, c, 0)) ok = 0;
        answer.push_back(ok);
    }
    return answer;
}
void main() { solution({}); }
// Fix: !(nr == start.first && nc == start.second)
