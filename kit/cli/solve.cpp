#include <unistd.h>

#include <iostream>
#include <vector>

#include "cli/commands.h"
#include "reader/file.h"
#include "reader/typos.h"
#include "report/escape.h"

namespace kit {

Text open_rooms(const std::string& argument, const std::string& text_name, const Words& words) {
    const bool is_text = access(argument.c_str(), F_OK) != 0 && holds_cells(argument, 2 * kSide);
    if (is_text) return text_of(text_name, argument);
    if (argument == "-" && isatty(STDIN_FILENO) != 0) std::cerr << words(Message::kWaiting) << '\n';
    return read_text(argument);
}

void print_notes(const Reading& reading, const Words& words) {
    for (const Remark& note : reading.notes) std::cerr << printable(words(note)) << '\n';
}

Status solve_command(const Options& options, const Words& words) {
    const Checker is_compliant = options.approach().checker(options.limit());
    std::vector<std::vector<bool>> answers;  // held back until every file has been read
    for (const std::string& file : options.files) {
        const Text text = open_rooms(file, "<argument>", words);
        std::vector<bool>& answer = answers.emplace_back();
        print_notes(read_rooms(text, options.sizes,
                               [&](const Room& room, Layout /*layout*/) {
                                   answer.push_back(is_compliant(room));
                               }),
                    words);
    }
    for (const std::vector<bool>& answer : answers) {
        const char* separator = "[";
        for (const bool compliant : answer) {
            std::cout << separator << (compliant ? '1' : '0');
            separator = ", ";
        }
        std::cout << "]\n";
    }
    return kDone;
}

}  // namespace kit
