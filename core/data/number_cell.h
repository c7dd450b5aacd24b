#pragma once

#include <optional>
#include <string_view>

namespace fuzzyscope {

enum class DecimalMark { Point, Comma };

/// A number as people write it: perhaps with a plus, a currency sign, a percent sign or marks between the thousands.
/// NaN for an empty cell and for words such as NA. Nothing if it is some other text.
std::optional<double> numberIn(std::string_view cell, DecimalMark mark);

/// The same, but a number that can only be read with the other mark is read so.
std::optional<double> numberPreferring(std::string_view cell, DecimalMark mark);

} // namespace fuzzyscope
