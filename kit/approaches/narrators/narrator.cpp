#include "approaches/narrators/narrator.h"

#include <map>

namespace kit {
namespace {

Narration plain_reads(const TracedApproach& approach, const Room& room, int distance) {
    const Trace trace = approach.trace(room, distance);
    Narrator narrator(room);
    for (const Cell cell : trace.reads) {
        const std::string letter(1, narrator.read(cell));
        narrator.say(StepKind::kReads, {cell, letter}, "", {cell});
    }
    narrator.say(StepKind::kAnswers, {trace.compliant ? 1 : 0}, "");
    return narrator.finish(trace.compliant);
}

}  // namespace

char Narrator::read(Cell cell) {
    reads_.push_back(cell);
    return at(room_, cell);
}

void Narrator::say(StepKind kind, Details details, std::string_view code, std::vector<Cell> focus) {
    scene.focus = std::move(focus);
    narration_.steps.push_back(
        {{kind, std::move(details)}, code, std::exchange(reads_, {}), scene});
}

Narration Narrator::check_each_person(std::string_view scan_code,
                                      const std::function<bool(Cell)>& keeps_distance) {
    for (Cell seat; is_inside({seat.row, 0}); ++seat.row) {
        for (seat.column = 0; is_inside(seat); ++seat.column) {
            if (read(seat) != 'P') continue;
            scene = {};
            scene.person = seat;
            say(StepKind::kFindsPerson, {seat}, scan_code, {seat});
            if (!keeps_distance(seat)) return finish(false);
        }
    }
    scene = {};
    say(StepKind::kScanEnds, {}, scan_code);
    return finish(true);
}

Narration Narrator::finish(bool compliant) {
    if (!compliant) mark_milestone();
    narration_.compliant = compliant;
    return std::move(narration_);
}

Narration narrate(const TracedApproach& approach, const Room& room, int distance) {
    static const std::map<std::string_view, Narration (*)(const Room&, int)> narrators{
        {"canonical", narrate_bitboard},
        {"case-analysis", narrate_case_analysis},
        {"exclude-direction", narrate_exclude_direction},
        {"bfs", narrate_bfs},
        {"neighbour-counting", narrate_neighbour_counting}};
    const auto narrator = narrators.find(approach.name);
    if (narrator == narrators.end()) return plain_reads(approach, room, distance);
    return narrator->second(room, distance);
}

}  // namespace kit
