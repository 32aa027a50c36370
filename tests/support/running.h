// Names the approach whose code crashes or throws, which nothing else would say.
#pragma once

#include <string_view>

namespace kit {

// Stands around the calls of one approach. The name must outlive it.
class Running {
public:
    explicit Running(std::string_view name);
    Running(const Running&) = delete;
    Running& operator=(const Running&) = delete;
    ~Running();
};

template <class Function, class... Arguments>
auto run_named(std::string_view name, const Function& function, const Arguments&... arguments) {
    const Running running(name);
    return function(arguments...);
}

}  // namespace kit
