#include <string>
#include <vector>
#include <queue>
#ifdef LOCAL
#include "debug.h"
#endif
using namespace std;

class Solution {
public:
    vector<int> dx{-1, 1, 0, 0}, dy{0, 0, -1, 1};

    bool bfs(vector<string>& room, int sx, int sy) {
        vector<vector<int>> dist(5, vector<int>(5, -1));
        queue<pair<int, int>> q;
        q.push({sx, sy});
        dist[sx][sy] = 0;
        while (!q.empty()) {
            auto [x, y] = q.front();
            q.pop();
            if (dist[x][y] == 2) continue;
            for (int k = 0; k < 4; k++) {
                int nx = x + dx[k], ny = y + dx[k];
                if (nx < 0 || nx >= 5 || ny < 0 || ny >= 5) continue;
                if (dist[nx][ny] != -1 || room[nx][ny] == 'X') continue;
                if (room[nx][ny] == 'P') return false;
                dist[nx][ny] = dist[x][y] + 1;
                q.push({nx, ny});
            }
        }
        return true;
    }

    vector<int> solution(vector<vector<string>> places) {
        vector<int> answer;
        for (auto& room : places) {
            int ok = 1;
            for (int i = 0; i < 5; i++)
                for (int j = 0; j < 5; j++)
                    if (room[i][j] == 'P' && !bfs(room, i, j)) ok = 0;
            answer.push_back(ok);
        }
        return answer;
    }
};
// Fix: y + dy[k]
