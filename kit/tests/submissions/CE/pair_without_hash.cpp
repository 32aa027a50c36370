#include <string>
#include <unordered_set>
#include <vector>
using namespace std;

vector<int> solution(vector<vector<string>> places) {
    unordered_set<pair<int, int>> seen;
    return results;
}
// Judge says: Line 7: It does not compile
// Judge says: Line 8: It does not compile
// Judge does not say: \nIt does not compile
