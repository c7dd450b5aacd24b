#pragma once

#include "core/base/error.h"

#include <CLI/CLI.hpp>
#include <charconv>

namespace fuzzyscope {

/// CLI11's own conversion lets NaN through a range, wraps negative numbers around and reads 010 as 8.
template <typename Number, typename Target>
CLI::Option* addNumber(CLI::App& command, const std::string& name, Target& target, Number low, Number high,
                       const std::string& help) {
    const auto parse = [&target, name, low, high](const std::string& text) {
        Number value{};
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
        if (error != std::errc() || *end != '\0' || !(value >= low && value <= high))
            throw CLI::ValidationError(name,
                                       concat("'", text, "' is not a ", std::is_integral_v<Number> ? "whole " : "",
                                              "number from ", low, " to ", high));
        target = value;
    };
    return command.add_option_function<std::string>(name, parse, help)
        ->type_name(std::is_integral_v<Number> ? "N" : "X");
}

} // namespace fuzzyscope
