// The one place where findings become words. The messages are in messages/.
// In a message, {0} is the first detail. {0#room} is it as a count: "1 room", "1,200 rooms".
#pragma once

#include <string>
#include <string_view>

#include "approaches/narration.h"
#include "common/trouble.h"
#include "edits/edit.h"
#include "judge/fact.h"
#include "reader/remark.h"
#include "support/room.h"

namespace kit {

enum class Locale { kEnglish, kKorean };

// The messages that belong to no finding.
enum class Message {
#define KIT_MESSAGE(name, english, korean) name,
#include "report/messages/command.inc"
#include "report/messages/page.inc"
#undef KIT_MESSAGE
};

struct Words {
    Locale locale = Locale::kEnglish;

    std::string operator()(Message message, const Details& details = {}) const;
    std::string operator()(const Remark& remark) const;  // with its place
    std::string operator()(const Fact& fact) const;      // with its line
    std::string operator()(const Finding<Trouble>& trouble) const;
    std::string operator()(const Finding<StepKind>& step) const;
    std::string operator()(const Finding<ChangeKind>& change) const;

    // With no place and no advice about flags, for the page.
    [[nodiscard]] std::string cause(const Remark& remark) const;

    [[nodiscard]] std::string_view pick(std::string_view english, std::string_view korean) const {
        return locale == Locale::kKorean ? korean : english;
    }
};

}  // namespace kit
