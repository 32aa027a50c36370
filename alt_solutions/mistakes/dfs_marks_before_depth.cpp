// Mistake: The DFS marks a cell visited before it tests the depth, so a long path blocks a short one.
// Fix: Test the depth before you mark the cell visited.
// 실수: DFS가 깊이를 확인하기 전에 방문 처리를 해서, 긴 경로가 짧은 경로를 막습니다.
// 고치는 법: 깊이를 먼저 확인한 다음에 방문 처리하세요.
// Its answers depend on the order of the directions.
#include <string>
#include <vector>
using namespace std;

const int dr[] = {-1, 1, 0, 0};
const int dc[] = {0, 0, -1, 1};

bool meets_somebody(const vector<string>& room, int row, int column, int steps,
                    bool visited[5][5]) {
    if (row < 0 || row >= 5 || column < 0 || column >= 5) return false;
    if (visited[row][column] || room[row][column] == 'X') return false;
    visited[row][column] = true;  // the mistake
    if (steps > 2) return false;
    if (steps > 0 && room[row][column] == 'P') return true;
    for (int d = 0; d < 4; d++) {
        if (meets_somebody(room, row + dr[d], column + dc[d], steps + 1, visited)) return true;
    }
    return false;
}

int check(const vector<string>& room) {
    for (int row = 0; row < 5; row++) {
        for (int column = 0; column < 5; column++) {
            bool visited[5][5] = {};
            if (room[row][column] == 'P' && meets_somebody(room, row, column, 0, visited)) return 0;
        }
    }
    return 1;
}

vector<int> solution(vector<vector<string>> places) {
    vector<int> answer;
    for (const auto& room : places) answer.push_back(check(room));
    return answer;
}
