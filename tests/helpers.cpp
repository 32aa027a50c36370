#include "helpers.h"

#include <algorithm>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace kit {

std::filesystem::path source_path(const std::string& relative) {
    return std::filesystem::path(KIT_SOURCE_DIR) / relative;
}

std::string read_file(const std::filesystem::path& path) {
    const std::ifstream file(path, std::ios::binary);
    if (!file) throw std::runtime_error("cannot read " + path.string());
    std::ostringstream text;
    text << file.rdbuf();
    return text.str();
}

std::vector<std::string> split(const std::string& text, char separator) {
    std::vector<std::string> parts;
    std::istringstream stream(text);
    for (std::string part; std::getline(stream, part, separator);) parts.push_back(part);
    return parts;
}

bool next_filling(Room& room) {
    for (std::string& row : room) {
        for (char& cell : row) {
            cell = cell == 'O' ? 'X' : cell == 'X' ? 'P' : 'O';
            if (cell != 'O') return true;
        }
    }
    return false;
}

std::string drawn(const Room& room) {
    std::string text = "\n";
    for (const std::string& row : room) text += "    " + row + '\n';
    return text;
}

std::size_t check_neighbourhoods(const std::function<bool(const Room&, Cell seat)>& check) {
    std::size_t passed = 0;
    for (const Cell seat : kCells) {
        std::vector<Cell> around;
        for (const Cell cell : kCells) {
            if (distance(seat, cell) > 0 && distance(seat, cell) <= kDistance)
                around.push_back(cell);
        }
        Room room = to_room(filled('O'));
        at(room, seat) = 'P';
        Room filling{std::string(around.size(), 'O')};
        do {
            for (std::size_t i = 0; i < around.size(); ++i) at(room, around[i]) = filling[0][i];
            if (!check(room, seat)) return passed;
            ++passed;
        } while (next_filling(filling));
    }
    return passed;
}

Room room_with_few_people(Random& random) {
    const int rows = 1 + random.below(7);
    const int columns = 1 + random.below(7);
    Room room = compliant_room(random, rows, columns, 0);
    for (int people = 2 + random.below(2); people > 0; --people)
        at(room, {random.below(rows), random.below(columns)}) = 'P';
    return room;
}

std::size_t pairs_within(const Room& room, int limit) {
    constexpr int kNoPath = 999;
    std::vector<Cell> open = cells_with(room, 'P');
    const std::size_t people = open.size();
    for (const Cell table : cells_with(room, 'O')) open.push_back(table);
    std::vector<std::vector<int>> steps;
    for (const Cell from : open) {
        steps.emplace_back();
        for (const Cell to : open)
            steps.back().push_back(distance(from, to) <= 1 ? distance(from, to) : kNoPath);
    }
    for (std::size_t via = 0; via < open.size(); ++via) {
        for (std::vector<int>& from : steps) {
            for (std::size_t to = 0; to < open.size(); ++to)
                from[to] = std::min(from[to], from[via] + steps[via][to]);
        }
    }
    std::size_t pairs = 0;
    for (std::size_t one = 0; one < people; ++one) {
        for (std::size_t other = 0; other < one; ++other)
            pairs += steps[one][other] <= limit ? 1 : 0;
    }
    return pairs;
}

std::vector<Vector> load_vectors() {
    std::vector<Vector> vectors;
    const std::vector<std::string> lines = split(read_file(source_path("tests/vectors.txt")), '\n');
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (lines[i].empty() || lines[i][0] == '#') continue;
        const std::size_t colon = lines[i].find(": ");
        std::istringstream next(i + 1 < lines.size() ? lines[i + 1] : "");
        Vector vector{lines[i].substr(0, colon), lines[i].substr(colon + 1), Room(kSide)};
        bool valid = colon != std::string::npos;
        for (std::string& row : vector.room) {
            valid = valid && next >> row && row.size() == kSide &&
                    row.find_first_not_of("POX") == std::string::npos;
        }
        std::string rest;
        if (!valid || !std::getline(next, rest) || (rest != " -> 0" && rest != " -> 1")) {
            throw std::runtime_error(
                "tests/vectors.txt:" + std::to_string(i + 1) +
                ": expected `name: reason`, then five rows and `-> 0` or `-> 1`");
        }
        vector.answer = rest.back() - '0';
        vectors.push_back(vector);
        ++i;
    }
    return vectors;
}

}  // namespace kit
