// Judge says: `wrong` is used uninitialized
// Judge says: The compiler warns
#include <string>
#include <vector>
using namespace std;

vector<int> solution(vector<vector<string>> places) {
    int wrong;
    return {wrong, 9};
}
