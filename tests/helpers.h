// What several test files share.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "support/random.h"
#include "support/room.h"

namespace kit {

std::filesystem::path source_path(const std::string& relative);
std::string read_file(const std::filesystem::path& path);
std::vector<std::string> split(const std::string& text, char separator);

// Steps through all fillings like an odometer, from all O. False once it is back there.
bool next_filling(Room& room);
std::string drawn(const Room& room);

// A person on each seat, with every filling of the cells within distance 2, until `check` is false.
// Returns how many rooms passed.
std::size_t check_neighbourhoods(const std::function<bool(const Room&, Cell seat)>& check);

// Up to 7x7, with up to three people.
Room room_with_few_people(Random& random);
// The pairs of people at most `limit` steps apart, by Floyd-Warshall, which is unlike any search.
std::size_t pairs_within(const Room& room, int limit);

inline bool has(const std::string& text, const std::string& part) { return text.contains(part); }
#define EXPECT_HAS(text, part) EXPECT_PRED2(has, text, part)

struct Vector {
    std::string name;
    std::string reason;
    Room room;
    int answer = 0;
};
std::vector<Vector> load_vectors();  // throws on a malformed line

}  // namespace kit
