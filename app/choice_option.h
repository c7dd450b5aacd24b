#pragma once

#include "core/base/names.h"

#include <CLI/CLI.hpp>

namespace fuzzyscope {

/// An option whose words are an enum's names, in any letter case.
template <typename Enum, typename Target>
CLI::Option* addChoice(CLI::App& command, const std::string& name, Target& target, const std::string& help) {
    return command
        .add_option_function<std::string>(
            name, [&](const std::string& word) { target = fromName<Enum>(word); }, help)
        ->transform(CLI::IsMember(allNames<Enum>(), CLI::ignore_case));
}

/// The same for any number of them, with commas between.
template <typename Enum>
CLI::Option* addChoices(CLI::App& command, const std::string& name, std::vector<Enum>& target,
                        const std::string& help) {
    const auto set = [&](const std::vector<std::string>& words) {
        target.clear();
        for (const std::string& word : words)
            if (std::ranges::count(target, fromName<Enum>(word)) == 0)
                target.push_back(fromName<Enum>(word));
    };
    return command.add_option_function<std::vector<std::string>>(name, set, help)
        ->delimiter(',')
        ->allow_extra_args(false)
        ->transform(CLI::IsMember(allNames<Enum>(), CLI::ignore_case));
}

} // namespace fuzzyscope
