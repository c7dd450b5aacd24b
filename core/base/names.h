#pragma once

#include "core/base/error.h"

#include <string>
#include <string_view>
#include <vector>

namespace fuzzyscope {

/// Specialise with `list`, the words for an enum's values in their order. Commands, the window and the project file
/// all spell a value this way.
template <typename Enum>
struct Names;

template <typename Enum>
std::string nameOf(Enum value) {
    return Names<Enum>::list.at(static_cast<std::size_t>(value));
}

template <typename Enum>
std::vector<std::string> allNames() {
    return {Names<Enum>::list.begin(), Names<Enum>::list.end()};
}

template <typename Enum>
Enum fromName(std::string_view name) {
    for (std::size_t index = 0; index < Names<Enum>::list.size(); ++index)
        if (name == Names<Enum>::list[index])
            return static_cast<Enum>(index);
    throw Error("unknown name '", name, "'");
}

} // namespace fuzzyscope
