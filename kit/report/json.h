// Writes JSON from values that are JSON already.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "report/escape.h"
#include "support/room.h"

namespace kit {

using JsonFields = std::vector<std::pair<const char*, std::string>>;

inline std::string json_object(const JsonFields& fields) {
    return "{" +
           join(fields, ", ",
                [](const auto& field) { return json_string(field.first) + ": " + field.second; }) +
           "}";
}

inline std::string json_bool(bool value) { return value ? "true" : "false"; }

template <class Number>
std::string json_number(const std::optional<Number>& number) {
    return number ? std::to_string(*number) : "null";
}

template <class Items, class Write>
std::string json_list(const Items& items, Write write) {
    return "[" + join(items, ", ", write) + "]";
}

}  // namespace kit
