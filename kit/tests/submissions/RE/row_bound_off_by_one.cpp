// `>` in place of `>=` lets row 5 through. at() throws there; [] would be undefined.
// Judge says: std::out_of_range
#include <string>
#include <vector>
using namespace std;

char at(const vector<string>& room, int r, int c) {
    if (r < 0 || r > 5 || c < 0 || c > 5) return 'X';
    return room.at(r)[c];  // the mistake
}

int check(const vector<string>& room) {
    for (int r = 0; r < 5; r++) {
        for (int c = 0; c < 5; c++) {
            int people = (room[r][c] == 'P') + (at(room, r - 1, c) == 'P') +
                         (at(room, r + 1, c) == 'P') + (at(room, r, c - 1) == 'P') +
                         (at(room, r, c + 1) == 'P');
            if (room[r][c] != 'X' && people > 1) return 0;
        }
    }
    return 1;
}

vector<int> solution(vector<vector<string>> places) {
    vector<int> answer;
    for (const auto& room : places) answer.push_back(check(room));
    return answer;
}
