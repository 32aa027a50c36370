// With no marks and no limit on the steps, two empty tables call each other for ever.
// Judge says: Stack overflow
#include <string>
#include <vector>
using namespace std;

char at(const vector<string>& room, int r, int c) {
    return r >= 0 && r < 5 && c >= 0 && c < 5 ? room[r][c] : 'X';
}

const int dr[] = {-1, 1, 0, 0};
const int dc[] = {0, 0, -1, 1};

int people_from(const vector<string>& room, int r, int c) {
    int people = 0;
    for (int d = 0; d < 4; d++) {
        char next = at(room, r + dr[d], c + dc[d]);
        if (next == 'P') people++;
        if (next == 'O') people += people_from(room, r + dr[d], c + dc[d]);  // the mistake
    }
    return people;
}

int check(const vector<string>& room) {
    for (int r = 0; r < 5; r++) {
        for (int c = 0; c < 5; c++) {
            if (room[r][c] == 'P' && people_from(room, r, c) > 0) return 0;
        }
    }
    return 1;
}

vector<int> solution(vector<vector<string>> places) {
    vector<int> answer;
    for (const auto& room : places) answer.push_back(check(room));
    return answer;
}
