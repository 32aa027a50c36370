// What the page's two halves send to its script. Everything is JSON, with the words filled in.
#pragma once

#include <string>
#include <vector>

#include "report/explain.h"
#include "report/json.h"
#include "report/verdict.h"

namespace kit {

inline Words words_for(const std::string& lang) {
    return {lang == "ko" ? Locale::kKorean : Locale::kEnglish};
}

// A cell is its place in reading order.
inline std::string cell_json(Cell cell) { return std::to_string(cell.row * kSide + cell.column); }
inline std::string cells_json(const std::vector<Cell>& cells) {
    return json_list(cells, cell_json);
}

// From 25 letters for each.
inline Places rooms_of(const std::string& cells) {
    Places rooms(cells.size() / kCells.size());
    for (std::size_t row = 0; row < rooms.size() * kSide; ++row)
        rooms[row / kSide].push_back(cells.substr(row * kSide, kSide));
    return rooms;
}

inline std::string lesson_json(const Lesson& lesson) {
    return json_object({{"name", json_string(lesson.mistake->name)},
                        {"explanation", json_string(lesson.explanation)},
                        {"fix", json_string(lesson.fix)},
                        {"file", json_string(lesson.file)},
                        {"source", json_string(lesson.mistake->source)},
                        {"line", std::to_string(lesson.mistake->faulty_line())}});
}

inline std::string explained_json(const Room& room, const Explanation& why) {
    return json_object({{"rows", to_text(room)},
                        {"paths", json_list(why.paths, cells_json)},
                        {"needed", cells_json(why.needed)},
                        {"summary", json_string(why.summary)},
                        {"pairs", json_list(why.pairs, json_string)}});
}

}  // namespace kit
