#include "conclusion.h"

#include <algorithm>
#include <format>

namespace bench {
namespace {

constexpr int kTimeLimitInSeconds = 10;  // as Programmers' users report it

}  // namespace

std::string conclusion(std::vector<CallTime> times) {
    if (times.size() < 2) return "";
    std::ranges::stable_sort(times, {}, &CallTime::ratio);
    const CallTime& fastest = times.front();
    const CallTime& slowest = times.back();
    std::string english =
        std::format("Fastest: {}. Slowest: {}, at {:.2f} times the canonical's time.\n",
                    fastest.name, slowest.name, slowest.ratio);
    std::string korean =
        std::format("가장 빠른 풀이는 {}, 가장 느린 풀이는 {}(canonical의 {:.2f}배)입니다.\n",
                    fastest.name, slowest.name, slowest.ratio);

    const auto mine = std::ranges::find(times, "mine", &CallTime::name);
    if (mine != times.end()) {
        const auto rank = mine - times.begin() + 1;
        english +=
            std::format("Your file is number {} of {}, at {:.2f} times the canonical's time.\n",
                        rank, times.size(), mine->ratio);
        korean += std::format("내 코드는 {}개 중 {}위이고, canonical의 {:.2f}배가 걸립니다.\n",
                              times.size(), rank, mine->ratio);
    }

    if (slowest.nanoseconds < kTimeLimitInSeconds * 1e9) {
        english += std::format(
            "All pass the time limit of {} s, so choose the one that you can write without a "
            "bug.\n",
            kTimeLimitInSeconds);
        korean += std::format(
            "모두 제한 시간 {}초 안에 들어오니, 실수 없이 짤 수 있는 풀이를 고르세요.\n",
            kTimeLimitInSeconds);
    }
    return '\n' + english + '\n' + korean;
}

}  // namespace bench
