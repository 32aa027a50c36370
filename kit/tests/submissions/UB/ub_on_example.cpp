#include <string>
#include <vector>
using namespace std;

vector<int> solution(vector<vector<string>> places) {
    vector<int> out;
    for (auto room : places) {
        for (auto& line : room) line += "XX";
        room.resize(7, "XXXXXXX");
        int fine = 1;
        for (int r = 0; r < 5; r++)
            for (int c = 0; c < 5; c++) {
                if (room[r][c] != 'P') continue;
                char east = room[r][c + 1], south = room[r + 1][c];
                if (east == 'P' || south == 'P') fine = 0;
                if (east == 'O' && room[r][c + 2] == 'P') fine = 0;
                if (south == 'O' && room[r + 2][c] == 'P') fine = 0;
                if (room[r + 1][c + 1] == 'P' && (east == 'O' || south == 'O')) fine = 0;

                if (room[r + 1][c - 1] == 'P' && c > 0 && (south == 'O' || room[r][c - 1] == 'O')) fine = 0;
            }
        out.push_back(fine);
    }
    return out;
}
// Judge says: "passes_example": false
