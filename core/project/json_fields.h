#pragma once

#include "core/base/names.h"

#include <nlohmann/json.hpp>
#include <optional>

namespace fuzzyscope {

// A struct is stored as JSON by an overload of forEachField(value, visit), which calls visit(key, field) for each of
// its fields. The keys are part of the project format.

template <typename Value>
inline constexpr bool isOptional = false;
template <typename Value>
inline constexpr bool isOptional<std::optional<Value>> = true;

template <typename Value>
concept JsonScalar = std::is_arithmetic_v<Value> || std::is_same_v<Value, std::string>;

template <typename Value>
nlohmann::ordered_json toJson(const Value& value) {
    if constexpr (JsonScalar<Value>) {
        return value;
    } else if constexpr (std::is_enum_v<Value>) {
        return nameOf(value);
    } else if constexpr (isOptional<Value>) {
        return value ? toJson(*value) : nullptr;
    } else if constexpr (std::ranges::range<Value>) {
        auto json = nlohmann::ordered_json::array();
        for (const auto& element : value)
            json.push_back(toJson(element));
        return json;
    } else {
        nlohmann::ordered_json json;
        // One overload serves both directions, and this visitor only reads.
        forEachField(const_cast<Value&>(value), [&](const char* key, const auto& field) { json[key] = toJson(field); });
        return json;
    }
}

template <typename Value>
void readJson(const nlohmann::json& json, Value& value) {
    if constexpr (JsonScalar<Value>) {
        json.get_to(value);
    } else if constexpr (std::is_enum_v<Value>) {
        value = fromName<Value>(json.get<std::string>());
    } else if constexpr (isOptional<Value>) {
        if (!json.is_null())
            readJson(json, value.emplace());
    } else if constexpr (std::ranges::range<Value>) {
        if constexpr (requires { value.resize(0); })
            value.resize(json.size());
        for (std::size_t index = 0; index < value.size(); ++index)
            readJson(json.at(index), value[index]);
    } else {
        forEachField(value, [&](const char* key, auto& field) { readJson(json.at(key), field); });
    }
}

/// Throws an Error that names `what` if a field is missing or of the wrong kind.
template <typename Value>
Value fromJson(const std::string& text, const char* what) {
    try {
        Value value{};
        readJson(nlohmann::json::parse(text), value);
        return value;
    } catch (const nlohmann::json::exception&) {
        throw Error(what, " cannot be read");
    }
}

} // namespace fuzzyscope
