// Two bugs: `been` has no initial value, and each person's result overwrites the last.
// The second alone makes the counterexample wrong, whatever `been` holds.
#include <string>
#include <vector>
using namespace std;

int alone(const vector<string>& g, int r, int c, int left, bool been[5][5]) {
    been[r][c] = true;
    const int step[5] = {0, 1, 0, -1, 0};
    for (int k = 0; k < 4 && left > 0; k++) {
        int a = r + step[k], b = c + step[k + 1];
        if (a < 0 || a > 4 || b < 0 || b > 4 || been[a][b] || g[a][b] == 'X') continue;
        if (g[a][b] == 'P' || !alone(g, a, b, left - 1, been)) return 0;
    }
    return 1;
}

vector<int> solution(vector<vector<string>> places) {
    vector<int> out;
    for (auto& g : places) {
        bool been[5][5];
        int mark = 1;
        for (int s = 0; s < 25; s++)
            if (g[s / 5][s % 5] == 'P') mark = alone(g, s / 5, s % 5, 2, been);
        out.push_back(mark);
    }
    return out;
}
// Judge says: uninitialized
// Judge says: misses
