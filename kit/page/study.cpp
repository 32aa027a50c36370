// The reader, the narrators, the known mistakes and the messages, for the page.
#include <emscripten/bind.h>

#include <map>

#include "approaches/narration.h"
#include "page/drawn.h"
#include "page_files.h"
#include "reader/locate.h"
#include "report/mistake_failure.h"
#include "report/verdict.h"
#include "support/oracle.h"

namespace kit {
namespace {

constexpr const char* kSharedVisited = "shared_visited_marks";

std::string file(const std::string& path) {
    for (const auto& [name, content] : kEmbeddedFiles) {
        if (name == path) return content;
    }
    return "";
}

std::string say(const std::string& lang, const std::string& name, const std::string& detail,
                const std::string& second) {
    static const std::map<std::string, Message> messages{
#define KIT_MESSAGE(name, english, korean) {#name, Message::name},
#include "report/messages/command.inc"
#include "report/messages/page.inc"
#undef KIT_MESSAGE
    };
    const auto message = messages.find(name);
    return message == messages.end() ? "" : words_for(lang)(message->second, {detail, second});
}

// The reader names a bracket's place as name:line:column, and a pasted text has no name.
Remark with_bracket_in_words(Remark remark, const Words& words) {
    const Input kind = remark.what.kind;
    if (kind != Input::kWrongBracket && kind != Input::kEndsInRoom && kind != Input::kEndsEarly) {
        return remark;
    }
    std::string& place = remark.what.details.at(0).text;
    const std::size_t colon = place.rfind(':');
    const std::string line = place.substr(1, colon - 1);
    place = words(Message::kPageLineAndColumn, {line, place.substr(colon + 1)});
    return remark;
}

bool is_about_whole_line(const Remark& remark) {
    return remark.hint == Input::kLineShapedLikeRoom ||
           remark.what.kind == Input::kLinesOrColumns || remark.what.kind == Input::kRowsOrColumns;
}

std::string read(const std::string& lang, const std::string& text) {
    const Words words = words_for(lang);
    try {
        Places rooms;
        const Reading reading =
            read_rooms({"", text}, Sizes::kFiveByFive,
                       [&](const Room& room, Layout) { rooms.push_back(room); });
        const auto note_json = [&](const Remark& note) { return json_string(words.cause(note)); };
        return json_object({{"rooms", to_text(rooms)},
                            {"remarks", json_list(reading.notes, note_json)},
                            {"errorAt", "null"}});
    } catch (const InputError& error) {
        std::string cause = words.cause(with_bracket_in_words(error.remark, words));
        if (is_about_whole_line(error.remark)) {
            const std::string& location = error.remark.place;  // :line:column
            cause = words(Message::kAtLine, {location.substr(1, location.rfind(':') - 1), cause});
        } else if (const std::optional<RoomAndRow> place = locate(text, error.remark)) {
            cause = words(Message::kPageInRoomAndRow, {place->room, place->row, cause});
        }
        return json_object({{"rooms", "[]"},
                            {"remarks", "[" + json_string(cause) + "]"},
                            {"errorAt", json_number(error.remark.offset)}});
    }
}

std::string answers(const std::string& cells) { return to_text(right_answer(rooms_of(cells))); }

std::string labels_json(const std::vector<Label>& labels) {
    return json_list(labels, [](const Label& label) {
        return json_object(
            {{"cell", cell_json(label.cell)}, {"number", std::to_string(label.number)}});
    });
}

std::string move_json(const Move& move) { return cells_json({move.from, move.to}); }

std::string mask_json(const Mask& mask) {
    return json_object({{"name", json_string(mask.name)}, {"cells", cells_json(mask.cells)}});
}

std::string narration_json(const Narration& narration, const Words& words) {
    const auto step_json = [&](const Step& step) {
        const Scene& scene = step.scene;
        return json_object({{"text", json_string(words(step.what))},
                            {"code", json_string(step.code)},
                            {"reads", cells_json(step.reads)},
                            {"person", scene.person ? cell_json(*scene.person) : "null"},
                            {"focus", cells_json(scene.focus)},
                            {"offenders", cells_json(scene.offenders)},
                            {"labels", labels_json(scene.labels)},
                            {"stale", cells_json(scene.stale)},
                            {"queue", scene.queue ? labels_json(*scene.queue) : "null"},
                            {"moves", json_list(scene.moves, move_json)},
                            {"leftOut", scene.left_out ? move_json(*scene.left_out) : "null"},
                            {"masks", json_list(scene.masks, mask_json)}});
    };
    return json_object({{"answer", narration.compliant ? "1" : "0"},
                        {"steps", json_list(narration.steps, step_json)}});
}

// The narrations are in the order of `contents`.
std::string study(const std::string& lang, const std::string& cells) {
    const Words words = words_for(lang);
    const Room room = rooms_of(cells).at(0);
    std::vector<std::string> narrations;
    for (const TracedApproach& approach : traced_approaches()) {
        narrations.push_back(narration_json(narrate(approach, room, kDistance), words));
    }
    narrations.push_back(narration_json(narrate_shared_visited(room), words));
    return json_object({{"room", explained_json(room, explain(room, kDistance, words))},
                        {"narrations", "[" + join(narrations, ", ") + "]"}});
}

std::string algorithm_json(std::string_view name, std::string_view path, std::string_view source,
                           bool is_compared) {
    return json_object({{"name", json_string(name)},
                        {"file", json_string(path)},
                        {"source", json_string(source)},
                        {"isCompared", json_bool(is_compared)}});
}

std::string contents(const std::string& lang) {
    const Words words = words_for(lang);
    std::vector<std::string> algorithms;
    for (const TracedApproach& approach : traced_approaches()) {
        algorithms.push_back(algorithm_json(approach.name, approach.file,
                                            file(std::string(approach.file)),
                                            approach.is_compared()));
    }
    const Mistake& shared = mistake_named(kSharedVisited);
    algorithms.push_back(
        algorithm_json(shared.name, lesson_of(shared, words).file, shared.source, false));

    std::vector<Lesson> lessons;
    for (const Mistake& mistake : mistakes()) lessons.push_back(lesson_of(mistake, words));
    return json_object({{"algorithms", "[" + join(algorithms, ", ") + "]"},
                        {"example", to_text(official_example())},
                        {"mistakes", json_list(lessons, lesson_json)}});
}

std::string failure_of_mistake(const std::string& name) {
    const Trial fault = smallest_failure_of({&mistake_named(name)}).value();
    return json_object({{"rooms", to_text(to_places(fault.call))},
                        {"misjudged", std::to_string(fault.room_at_fault())},
                        {"expected", to_text(right_answer(fault.call))},
                        {"returned", to_text(fault.answer->values)}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(study) {
    emscripten::function("file", file);
    emscripten::function("say", say);
    emscripten::function("read", read);
    emscripten::function("answers", answers);
    emscripten::function("study", study);
    emscripten::function("contents", contents);
    emscripten::function("failureOfMistake", failure_of_mistake);
}

}  // namespace kit
