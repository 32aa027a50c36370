#include <bits/stdc++.h>
using namespace std;
#define X first
#define Y second
int dx[4] = {-1, 1, 0, 0}, dy[4] = {0, 0, -1, 1};
int dist[5][5];
bool check(vector<string>& p, int r, int c) {
    memset(dist, -1, sizeof(dist));
    queue<pair<int, int>> q;
    q.push({r, c});
    dist[r][c] = 0;
    while (!q.empty()) {
        auto cur = q.front();
        q.pop();
        if (dist[cur.X][cur.Y] == 2) continue;
        for (int k = 0; k < 4; k++) {
            int x = cur.X + dx[k], y = cur.Y + dy[k];
            if (y < 0 || x >= 5 || y >= 5 || dist[x][y] >= 0 || p[x][y] == 'X') continue;
            if (p[x][y] == 'P') return false;
            dist[x][y] = dist[cur.X][cur.Y] + 1;
            q.push({x, y});
        }
    }
    return true;
}
vector<int> solution(vector<vector<string>> places) {
    vector<int> answer;
    for (auto& p : places) {
        int ok = 1;
        for (int r = 0; r < 5; r++)
            for (int c = 0; c < 5; c++)
                if (p[r][c] == 'P' && !check(p, r, c)) ok = 0;
        cout << ok << endl;
        answer.push_back(ok);
    }
    return answer;
}
