#include <cstring>
#include <queue>
#include <string>
#include <vector>
using namespace std;
int dy[4] = {-1, 0, 1, 0}, dx[4] = {0, 1, 0, -1};
int dist[5][5];
queue<pair<int, int>> q;
// 한 사람에서 출발
bool bfs(vector<string>& p, int sy, int sx) {
    memset(dist, -1, sizeof(dist));
    q.push({sy, sx});
    dist[sy][sx] = 0;
    while (!q.empty()) {
        int y = q.front().first, x = q.front().second;
        q.pop();
        if (dist[y][x] >= 2) continue;
        for (int i = 0; i < 4; i++) {
            int ny = y + dy[i], nx = x + dx[i];
            if (ny < 0 || nx < 0 || ny >= 5 || nx >= 5) continue;
            if (dist[ny][nx] != -1 || p[ny][nx] == 'X') continue;
            if (p[ny][nx] == 'P') return false;
            dist[ny][nx] = dist[y][x] + 1;
            q.push({ny, nx});
        }
    }
    return true;
}
vector<int> solution(vector<vector<string>> places) {
    vector<int> answer;
    for (auto p : places) {
        int ok = 1;
        for (int i = 0; i < 5; i++)
            for (int j = 0; j < 5; j++)
                if (p[i][j] == 'P' && !bfs(p, i, j)) ok = 0;
        answer.push_back(ok);
    }
    return answer;
}
