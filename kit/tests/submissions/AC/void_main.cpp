// A right solution with a Visual Studio main.
#include <string>
#include <vector>
using namespace std;
vector<int> solution(vector<vector<string>> places) {
    vector<int> out;
    for (auto& g : places) {
        int good = 1;
        for (int r = 0; r < 5; r++)
            for (int c = 0; c < 5; c++) {
                int n = (g[r][c] == 'P') + (r > 0 && g[r - 1][c] == 'P') + (r < 4 && g[r + 1][c] == 'P') +
                        (c > 0 && g[r][c - 1] == 'P') + (c < 4 && g[r][c + 1] == 'P');
                if (g[r][c] != 'X' && n > 1) good = 0;
            }
        out.push_back(good);
    }
    return out;
}
void main() { solution({}); }
// Judge says: It has its own main
