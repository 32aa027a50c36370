// Linked with one solution file at a time, as a judge would: it knows only the free function.
#include <iostream>
#include <string>
#include <vector>

std::vector<int> solution(std::vector<std::vector<std::string>> places);

int main() {
    const std::vector<int> answer = solution({{"POOOP", "OXXOX", "OPXPX", "OOXOX", "POXXP"},
                                              {"POOPX", "OXPXP", "PXXXO", "OXXXO", "OOOPP"},
                                              {"PXOPX", "OXOXP", "OXPOX", "OXXOP", "PXPOX"},
                                              {"OOOXX", "XOOOX", "OOOXX", "OXOOX", "OOOOO"},
                                              {"PXPXP", "XPXPX", "PXPXP", "XPXPX", "PXPXP"}});
    for (const int& value : answer) std::cout << (&value == answer.data() ? "[" : ", ") << value;
    std::cout << "]\n";
    return answer == std::vector<int>{1, 0, 1, 1, 1} ? 0 : 1;
}
