#include "report/trace.h"

#include <set>

#include "approaches/narration.h"
#include "report/escape.h"

namespace kit {
namespace {

// The room with every cell as a dot.
Picture blank(const Room& room, const std::string& title) {
    Picture picture(room, title);
    for (const char kind : {'P', 'O', 'X'}) {
        for (const Cell cell : cells_with(room, kind)) picture.mark(cell, " .", Colour::kNone);
    }
    return picture;
}

std::string draw_masks(const Room& room, const Scene& scene, const Terminal& terminal) {
    // The masks that go into a later one have all been drawn by then.
    const std::size_t first = scene.masks.size() > 2 ? scene.masks.size() - 1 : 0;
    std::vector<Picture> pictures{Picture(room, " ")};
    for (std::size_t i = first; i < scene.masks.size(); ++i) {
        Picture& picture = pictures.emplace_back(blank(room, std::string(scene.masks[i].name)));
        for (const Cell cell : scene.masks[i].cells) picture.mark(cell, " 1", Colour::kCyan);
    }
    return draw(pictures, terminal);
}

std::string draw_scene(const Room& room, const Scene& scene, const Terminal& terminal) {
    if (!scene.masks.empty()) return draw_masks(room, scene, terminal);
    Picture picture(room);
    for (const Cell cell : scene.focus) {
        if (at(room, cell) == 'O') picture.mark(cell, " *", Colour::kYellow);
    }
    for (const Label& label : scene.labels) {
        picture.mark(label.cell, " " + std::to_string(label.number), Colour::kYellow);
    }
    if (scene.person) picture.enclose(*scene.person, '(', ')', Colour::kCyan);
    if (scene.left_out) {
        for (const Move& move : scene.moves) {
            picture.mark(move.to, move.from == *scene.person ? " 1" : " 2", Colour::kYellow);
        }
        picture.enclose(scene.left_out->to, '-', '-', Colour::kCyan);
    }
    for (const Cell cell : scene.offenders) picture.enclose(cell, '[', ']', Colour::kRed);
    return draw({picture}, terminal);
}

// For the marks that this narration's pictures use.
std::string legend_of(const Narration& narration, const Words& words) {
    std::set<Message> parts;
    for (const Step& step : narration.steps) {
        const Scene& scene = step.scene;
        if (scene.person) parts.insert(Message::kTraceLegend);
        if (scene.left_out) parts.insert(Message::kLegendSteps);
        if (scene.labels.empty()) continue;
        parts.insert(scene.queue ? Message::kLegendDistances : Message::kLegendCounts);
    }
    return join(parts, "", [&](Message part) { return wrapped(words(part), 2); });
}

std::string queue_text(const std::vector<Label>& queue) {
    return "[" + join(queue, " ", [](const Label& entry) { return to_text(entry.cell); }) + "]";
}

}  // namespace

std::string draw_trace(const Room& room, const TracedApproach& approach, int distance,
                       const Terminal& terminal) {
    const Words& words = terminal.words;
    const Narration narration = narrate(approach, room, distance);
    std::string text = draw({Picture(room)}, terminal) + legend_of(narration, words);
    std::string last_queue;
    for (const Step& step : narration.steps) {
        const bool is_heading =
            step.what.kind == StepKind::kFindsPerson || step.what.kind == StepKind::kScanEnds;
        text += is_heading ? '\n' + wrapped(words(step.what), 2)
                           : "  - " + wrapped(words(step.what), 4).substr(4);
        const std::string queue = step.scene.queue ? queue_text(*step.scene.queue) : "";
        if (!queue.empty() && queue != last_queue)
            text += wrapped(words(Message::kQueue, {queue}), 6);
        last_queue = queue;
        if (step.is_milestone) text += draw_scene(room, step.scene, terminal);
    }
    return text;
}

std::string draw_comparison(const Room& room, const std::vector<const TracedApproach*>& compared,
                            int distance, const Terminal& terminal) {
    std::vector<Picture> pictures;
    std::string totals;
    for (const TracedApproach* approach : compared) {
        const std::string name(approach->name);
        const std::vector<Cell> reads = approach->trace(room, distance).reads;
        Picture& picture = pictures.emplace_back(blank(room, name));
        std::vector<std::vector<int>> times(room.size(), std::vector<int>(room[0].size()));
        std::size_t cells = 0;
        for (const Cell cell : reads) {
            cells += at(times, cell) == 0 ? 1 : 0;
            picture.mark(cell, " " + std::to_string(++at(times, cell)), Colour::kYellow);
        }
        totals += "    " + name + ": " +
                  terminal.words(Message::kReadsOfCells, {reads.size(), cells}) + '\n';
    }
    return draw({Picture(room)}, terminal) + '\n' + draw(pictures, terminal) + "  " +
           terminal.words(Message::kHowOftenRead) + '\n' + totals;
}

}  // namespace kit
