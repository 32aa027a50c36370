#include <cstring>
#include <queue>
#include <string>
#include <vector>
using namespace std;

int dist[5][5];
int dy[] = {1, -1, 0, 0}, dx[] = {0, 0, 1, -1};

bool bfs(const vector<string>& room, int sy, int sx) {
    queue<pair<int, int>> q;
    q.push({sy, sx});
    dist[sy][sx] = 1;
    while (!q.empty()) {
        auto [y, x] = q.front();
        q.pop();
        if (dist[y][x] == 3) continue;
        for (int d = 0; d < 4; d++) {
            int ny = y + dy[d], nx = x + dx[d];
            if (ny < 0 || nx < 0 || ny > 4 || nx > 4 || dist[ny][nx] || room[ny][nx] == 'X') continue;
            if (room[ny][nx] == 'P') return false;
            dist[ny][nx] = dist[y][x] + 1;
            q.push({ny, nx});
        }
    }
    return true;
}

vector<int> solution(vector<vector<string>> places) {
    vector<int> answer(5, 1);
    for (int k = 0; k < 5; k++) {
        memset(dist, 0, sizeof(dist));
        for (int i = 0; i < 25; i++) {
            if (places[k][i / 5][i % 5] == 'P' && !bfs(places[k], i / 5, i % 5)) answer[k] = 0;
        }
    }
    return answer;
}
// Fix: int sx) {\n    memset(dist, 0, sizeof(dist));
