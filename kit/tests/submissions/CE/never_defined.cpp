// Judge says: helper
#include <string>
#include <vector>
using namespace std;

int helper();

vector<int> solution(vector<vector<string>> places) {
    return {helper()};
}
