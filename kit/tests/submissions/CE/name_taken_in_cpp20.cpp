// Judge says: It compiles as C++17
#include <string>
#include <vector>
using namespace std;

const char concept = 'X';  // the mistake

vector<int> solution(vector<vector<string>> places) {
    return {};
}
