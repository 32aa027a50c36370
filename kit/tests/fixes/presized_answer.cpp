#include <string>
#include <vector>
using namespace std;
int person(const vector<string>& g, int r, int c) { return r >= 0 && r < 5 && c >= 0 && c < 5 && g[r][c] == 'P'; }
vector<int> solution(vector<vector<string>> places) {
    vector<int> answer(5);
    for (auto& g : places) {
        int ok = 1;
        for (int r = 0; r < 5; r++)
            for (int c = 0; c < 5; c++) {
                int n = person(g, r, c) + person(g, r - 1, c) + person(g, r + 1, c) + person(g, r, c - 1) + person(g, r, c + 1);
                if (g[r][c] != 'X' && n > 1) ok = 0;
            }
        answer.push_back(ok);
    }
    return answer;
}
// Fix: vector<int> answer;
