// Every message has both languages and the same placeholders in each, and text is laid out safely.
#include <gtest/gtest.h>

#include <set>

#include "hangul.h"
#include "helpers.h"
#include "report/escape.h"
#include "report/words.h"

namespace kit {
namespace {

std::set<char> placeholders(std::string_view message) {
    std::set<char> numbers;
    for (std::size_t open = 0; (open = message.find('{', open)) != std::string_view::npos;)
        numbers.insert(message.at(++open));
    return numbers;
}

bool is_translated(std::string_view english, std::string_view korean) {
    const bool has_words = english.find_first_of("aeiou") != std::string_view::npos;
    return !english.empty() && !korean.empty() && (has_hangul(korean) || !has_words) &&
           placeholders(english) == placeholders(korean);
}

TEST(Messages, HaveBothLanguagesAndTheSamePlaceholders) {
    const std::vector<std::array<const char*, 3>> all{
#define KIT_MESSAGE(name, english, korean) {#name, english, korean},
#include "report/messages/command.inc"
#include "report/messages/edits.inc"
#include "report/messages/input.inc"
#include "report/messages/judge.inc"
#include "report/messages/page.inc"
#include "report/messages/steps.inc"
#include "report/messages/traits.inc"
#include "report/messages/trouble.inc"
#undef KIT_MESSAGE
    };
    for (const auto& [name, english, korean] : all)
        EXPECT_TRUE(is_translated(english, korean)) << name;
    EXPECT_FALSE(is_translated("Room {0}", "Room {0}"));
    EXPECT_FALSE(is_translated("Room {0}", "대기실"));
}

TEST(Messages, CountAndLeaveUsersBracesAlone) {
    EXPECT_EQ(Words()(Message::kAccepted, {1}), "no fault in 1 room");
    EXPECT_EQ(Words{Locale::kKorean}(Message::kAccepted, {1'234'567}),
              "대기실 1,234,567개를 모두 맞힘");
    EXPECT_EQ(Words()(Message::kUnknownFlag, {"{1}"}), "unknown flag '{1}'");
}

TEST(Text, StaysText) {
    const std::string odd = "가\033\"\xFF\xED\xA0\x80\xEA\xB0";  // a surrogate, and half a syllable
    EXPECT_EQ(printable(odd), "가\\x1b\"\\xff\\xed\\xa0\\x80\\xea\\xb0");
    EXPECT_EQ(json_string("가\033\"\xFF\n"), "\"가\\u001b\\\"\\ufffd\\n\"");
    EXPECT_EQ(shell_word("week/my.py"), "week/my.py");
    EXPECT_EQ(shell_word("it's $HOME"), R"('it'\''s $HOME')");
    EXPECT_EQ(shell_word("\033'\\"), R"($'\x1b\'\\')");
    EXPECT_EQ(padded("대기실 1", 10), "대기실 1  ");
}

}  // namespace
}  // namespace kit
