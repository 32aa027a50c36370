// Mistake: A scan of 2×2 blocks misses pairs along the last row and column.
// Fix: Check the pairs in a line from all 25 cells, in a separate loop with bounds checks.
// 실수: 2×2 단위로만 검사해서 마지막 행과 열에 나란히 앉은 응시자를 놓칩니다.
// 고치는 법: 일직선 검사는 반복문을 따로 두고, 범위를 확인하면서 25칸 모두에서 하세요.
#include <string>
#include <vector>
using namespace std;

// Scans the 2x2 blocks   a b
//                        d e
int check(const vector<string>& room) {
    for (int r = 0; r < 4; r++) {  // the mistake
        for (int c = 0; c < 4; c++) {
            char a = room[r][c], b = room[r][c + 1], d = room[r + 1][c], e = room[r + 1][c + 1];
            if (a == 'P' && (b == 'P' || d == 'P')) return 0;
            if (a == 'O' && e == 'P' && (b == 'P' || d == 'P')) return 0;
            if (a == 'P' && e == 'P' && (b != 'X' || d != 'X')) return 0;
            if (b == 'P' && d == 'P' && (a != 'X' || e != 'X')) return 0;
            if (a == 'P' && c < 3 && b != 'X' && room[r][c + 2] == 'P') return 0;
            if (a == 'P' && r < 3 && d != 'X' && room[r + 2][c] == 'P') return 0;
        }
    }
    return 1;
}

vector<int> solution(vector<vector<string>> places) {
    vector<int> answer;
    for (const auto& room : places) answer.push_back(check(room));
    return answer;
}
