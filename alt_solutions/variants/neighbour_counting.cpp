// Neighbour counting: no cell but an X may have two people among itself and its four neighbours.
// 이웃 세기: 파티션이 아닌 칸에서 자신과 상하좌우에 응시자가 둘 이상이면 위반입니다.
#include <string>
#include <vector>
using namespace std;

int person_at(const vector<string>& room, int row, int column) {
    return row >= 0 && row < 5 && column >= 0 && column < 5 && room[row][column] == 'P' ? 1 : 0;
}

bool is_compliant(const vector<string>& room) {
    for (int row = 0; row < 5; ++row) {
        for (int column = 0; column < 5; ++column) {
            if (room[row][column] == 'X') continue;
            const int people = person_at(room, row, column) + person_at(room, row - 1, column) +
                               person_at(room, row + 1, column) + person_at(room, row, column - 1) +
                               person_at(room, row, column + 1);
            if (people > 1) return false;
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
