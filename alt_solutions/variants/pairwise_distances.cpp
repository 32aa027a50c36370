// All pairs: list the people, then test each pair as the rule says.
// 모든 쌍 비교: 응시자를 모아 놓고, 두 명씩 짝지어 규칙 그대로 검사합니다.
#include <cstdlib>
#include <string>
#include <vector>
using namespace std;

struct Seat {
    int row, column;
};

bool too_close(const vector<string>& room, Seat a, Seat b) {
    const int distance = abs(a.row - b.row) + abs(a.column - b.column);
    if (distance != 2) return distance == 1;
    if (a.row == b.row || a.column == b.column) {
        return room[(a.row + b.row) / 2][(a.column + b.column) / 2] != 'X';
    }
    return room[a.row][b.column] != 'X' || room[b.row][a.column] != 'X';
}

bool is_compliant(const vector<string>& room) {
    vector<Seat> people;
    for (int row = 0; row < 5; ++row) {
        for (int column = 0; column < 5; ++column) {
            if (room[row][column] == 'P') people.push_back({row, column});
        }
    }
    for (size_t i = 0; i < people.size(); ++i) {
        const Seat person = people[i];
        for (size_t j = i + 1; j < people.size(); ++j) {
            if (too_close(room, person, people[j])) return false;
        }
    }
    return true;
}

vector<int> solution(vector<vector<string>> places) {
    vector<int> answer;
    answer.reserve(places.size());
    for (const auto& room : places) answer.push_back(is_compliant(room) ? 1 : 0);
    return answer;
}
