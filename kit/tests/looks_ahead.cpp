// An approach as a newcomer would add it: 5x5, no masks, length() and `using namespace std`.
// Its answers are right, and it has two flaws that the tests must be able to see: it reads a cell
// three steps away, and it trusts the room to have five rows.
#include <cstdlib>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    static vector<int> solution(vector<vector<string>> places) {
        vector<int> answer;
        answer.reserve(places.size());
        for (const vector<string>& room : places) answer.push_back(is_compliant(room) ? 1 : 0);
        return answer;
    }

    static bool is_compliant(const vector<string>& room) {
        for (int r = 0; r < 5; ++r) {
            for (int c = 0; c < static_cast<int>(room[r].length()); ++c) {
                if (room[r].at(c) == 'P' && !keeps_distance(room, r, c)) return false;
            }
        }
        return true;
    }

    static bool keeps_distance(const vector<string>& room, int row, int column) {
        for (int r = 0; r < 5; ++r) {
            for (int c = 0; c < 5; ++c) {
                const int steps = abs(r - row) + abs(c - column);
                if (steps == 0 || steps > 3 || room[r][c] != 'P' || steps == 3) continue;
                const bool open = r == row || c == column
                                      ? room[(r + row) / 2][(c + column) / 2] != 'X'
                                      : room[r][column] != 'X' || room[row][c] != 'X';
                if (open) return false;
            }
        }
        return true;
    }
};

vector<int> solution(vector<vector<string>> places) { return Solution::solution(places); }
