#include "report/explain.h"

#include <iostream>
#include <vector>

#include "cli/commands.h"
#include "report/escape.h"
#include "report/trace.h"

namespace kit {
namespace {

std::string draw_room(const Room& room, Layout layout, const Options& options,
                      const Terminal& terminal) {
    if (!options.trace || !is_drawable(room))
        return draw_explanation(room, layout, options.limit(), terminal);
    if (options.with != nullptr) {
        return draw_trace(room, *find_traced(options.with->name), options.limit(), terminal);
    }
    std::vector<const TracedApproach*> compared;
    for (const TracedApproach& approach : traced_approaches()) {
        if (approach.is_compared() && options.suits(approach)) compared.push_back(&approach);
    }
    return draw_comparison(room, compared, options.limit(), terminal);
}

}  // namespace

Status explain_command(const Options& options, const Terminal& terminal) {
    // Each text is read twice: first to refuse bad input before anything is printed.
    std::vector<Text> texts;
    for (const std::string& file : options.files) {
        const Text& text = texts.emplace_back(open_rooms(file, "<argument>", terminal.words));
        const Reading reading = read_rooms(text, options.sizes, [](const Room&, Layout) {});
        if (options.room > reading.rooms)
            throw InputError({text.name(), {Input::kNoSuchRoom, {*options.room, reading.rooms}}});
        print_notes(reading, terminal.words);
    }
    const Checker is_compliant = options.approach().checker(options.limit());
    const char* gap = "";
    for (const Text& text : texts) {
        if (texts.size() > 1) std::cout << gap << "== " << printable(text.name()) << '\n';
        gap = "";
        std::size_t number = 0;
        read_rooms(text, options.sizes, [&](const Room& room, Layout layout) {
            ++number;
            if (options.room.value_or(number) != number || !std::cout) return;
            const bool compliant = is_compliant(room);
            std::cout << gap << room_heading(room, layout, number, compliant, terminal);
            if (!compliant || is_drawable(room))
                std::cout << draw_room(room, layout, options, terminal);
            gap = "\n";
        });
    }
    return kDone;
}

}  // namespace kit
