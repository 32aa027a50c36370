// Programmers #81302: bitboard. Submit this file as it is.
//
// Idea:  Call a cell open if it is not X, and crowded if it is open and has two people among
//        itself and its four neighbours. A room is compliant exactly when no cell is crowded.
//        With one bit for each cell, four shifts ask all 25 cells at once.
// Why:   People side by side crowd their own cells. People two steps apart both touch the cell
//        between them (on a diagonal, two cells), and crowd it unless it is X. People further
//        apart touch no common cell.
// Time:  O(1) a room, with no branch on who sits where.
// Space: O(1).
//
// 아이디어: 파티션이 아닌 칸에서 자신과 상하좌우에 응시자가 둘 이상이면 위반입니다.
// 칸마다 비트 하나를 주면 시프트 네 번으로 25칸을 한꺼번에 검사할 수 있습니다.

#include <array>
#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <vector>

class Solution {
public:
    using Room = std::vector<std::string>;

    // A mask is a set of cells. Each column has a byte, and each row a bit in that byte:
    //
    //      0   8  16  24  32
    //      1   9  17  25  33
    //      2  10  18  26  34
    //      3  11  19  27  35
    //      4  12  20  28  36
    //
    // A byte's three spare bits are never open, so a step off the top or the bottom of the room
    // does not land in the next column.
    using Mask = std::uint64_t;
    struct Masks {
        Mask people;  // P
        Mask open;    // P or O
    };

    static std::vector<int> solution(std::vector<std::vector<std::string>> places) {
        return answers(places);
    }

    static std::vector<int> answers(const std::vector<Room>& places) {
        std::vector<int> answer(places.size());
        for (std::size_t i = 0; i < answer.size(); ++i) {
            answer[i] = is_compliant(places[i], i + 1) ? 1 : 0;
        }
        return answer;
    }

    // Throws std::invalid_argument, naming room `number`, unless it is 5x5 cells of P, O and X.
    static bool is_compliant(const Room& room, std::size_t number = 1) {
        return crowded(masks_of(room, number)) == 0;
    }

    static constexpr Mask crowded(Masks masks) {
        // Move everybody one step down, and you have the cells with a person above them.
        const Mask above = masks.people << 1;
        const Mask below = masks.people >> 1;
        const Mask left = masks.people << kColumn;
        const Mask right = masks.people >> kColumn;
        const Mask side_by_side = masks.people & (above | below | left | right);
        const Mask straight = (above & below) | (left & right);
        const Mask diagonal = (above | below) & (left | right);
        return (side_by_side | straight | diagonal) & masks.open;
    }

    static Masks masks_of(const Room& room, std::size_t number = 1) {
        if (room.size() != kSide) refuse(room, number);

        Masks masks{0, 0};
        for (std::size_t row = 0; row < kSide; ++row) {
            const std::string& letters = room[row];
            if (letters.size() != kSide) refuse(room, number);

            // Each letter's flags go into its column's byte.
            const Mask flags = flags_at(letters, 0) | flags_at(letters, 1) | flags_at(letters, 2) |
                               flags_at(letters, 3) | flags_at(letters, 4);
            if (cells_with(flags, kKnownBit) != kTopRow) refuse(room, number);
            masks.people |= cells_with(flags, kPersonBit) << row;
            masks.open |= cells_with(flags, kOpenBit) << row;
        }
        return masks;
    }

private:
    static constexpr std::size_t kSide = 5;
    static constexpr int kColumn = 8;                  // bits from one column to the next
    static constexpr Mask kTopRow = 0x01'01'01'01'01;  // bit 0 of each column's byte

    // A table gives each letter three flags. Any letter but these three has none.
    static constexpr int kPersonBit = 0;
    static constexpr int kOpenBit = 1;
    static constexpr int kKnownBit = 2;
    static constexpr std::array<std::uint8_t, 256> kFlags = [] {
        std::array<std::uint8_t, 256> flags{};
        flags['P'] = (1 << kKnownBit) | (1 << kOpenBit) | (1 << kPersonBit);
        flags['O'] = (1 << kKnownBit) | (1 << kOpenBit);
        flags['X'] = (1 << kKnownBit);
        return flags;
    }();

    static Mask flags_at(const std::string& letters, int column) {
        const Mask flags = kFlags[static_cast<unsigned char>(letters[column])];
        return flags << (column * kColumn);
    }

    // The cells of a row that have this flag, as if that row were the top one.
    static Mask cells_with(Mask flags, int bit) { return (flags >> bit) & kTopRow; }

    // Only a bad room gets here, so this can take its time to find the first bad row.
    [[noreturn]] static void refuse(const Room& room, std::size_t number) {
        std::size_t row = 0;
        while (row < kSide && row < room.size() && room[row].size() == kSide &&
               room[row].find_first_not_of("POX") == std::string::npos) {
            ++row;
        }
        throw std::invalid_argument("room " + std::to_string(number) + ", row " +
                                    std::to_string(row + 1) +
                                    ": a room must be 5 rows of 5 cells, each P, O or X");
    }
};

// Programmers calls this function.
std::vector<int> solution(std::vector<std::vector<std::string>> places) {
    return Solution::answers(places);
}
