#pragma once

#include "core/base/names.h"

#include <array>
#include <optional>
#include <string_view>

namespace fuzzyscope {

enum class DecimalMark { Point, Comma };
template <>
struct Names<DecimalMark> {
    static constexpr std::array list{"point", "comma"};
};

/// A number as people write it: perhaps with a plus, a currency sign, a percent sign or marks between the thousands.
/// NaN for an empty cell and for words such as NA. Nothing if it is some other text.
std::optional<double> numberIn(std::string_view cell, DecimalMark mark);

/// The same, but a number that can only be read with the other mark is read so, and a date as yearIn does.
std::optional<double> numberPreferring(std::string_view cell, DecimalMark mark);

/// 8 for 8.0, which is how pandas writes a column of whole numbers with a gap in it. Other text stays as it is.
std::string_view withoutZeroFraction(std::string_view text);

/// A date such as 2024-07-02 or 2.7.2024, perhaps with a time, as a year with a fraction: 2024.5. Dates with the year
/// last and slashes are left alone, since either the day or the month may come first.
std::optional<double> yearIn(std::string_view cell);

} // namespace fuzzyscope
