#include "core/data/number_cell.h"

#include <QByteArrayView>
#include <QDate>
#include <QRegularExpression>
#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace fuzzyscope {

namespace {

std::optional<double> plainNumber(std::string_view text) {
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error == std::errc::invalid_argument || end != text.data() + text.size())
        return std::nullopt;
    // No model can learn from an infinity, and differences of numbers near one would overflow.
    return error == std::errc() && std::abs(value) < 1e150 ? value : NAN;
}

bool meansMissing(std::string_view cell) {
    constexpr std::array words{"",     "?",    "-",       "--",  ".",    "na",      "n/a",     "n.a.",  "<na>",
                               "null", "none", "missing", "\\n", "#n/a", "#div/0!", "#value!", "#num!", "#ref!"};
    return cell.size() <= 7 && std::ranges::any_of(words, [&](const char* word) {
               return QByteArrayView(cell).compare(word, Qt::CaseInsensitive) == 0;
           });
}

/// Removes whichever of `marks` the text starts with.
template <std::size_t Count>
bool skipOneOf(std::string_view& text, const std::array<std::string_view, Count>& marks) {
    const auto found = std::ranges::find_if(marks, [&](std::string_view mark) { return text.starts_with(mark); });
    text.remove_prefix(found == marks.end() ? 0 : found->size());
    return found != marks.end();
}

std::size_t leadingDigits(std::string_view text) {
    return std::min(text.find_first_not_of("0123456789"), text.size());
}

std::optional<double> dressedNumber(std::string_view cell, DecimalMark mark) {
    constexpr std::array<std::string_view, 2> minuses{"-", "−"};
    constexpr std::array<std::string_view, 7> units{"$", "€", "£", "¥", "%", " ", "\u00A0"};
    const std::array<std::string_view, 5> groupMarks{mark == DecimalMark::Point ? "," : ".", " ", "\u00A0", "\u202F",
                                                     "'"};
    // Accountants write a loss as (12) or 12-.
    const bool isBracketed = cell.starts_with('(') && cell.ends_with(')');
    const bool isLoss = isBracketed || cell.ends_with('-');
    if (isLoss)
        cell = cell.substr(isBracketed ? 1 : 0, cell.size() - (isBracketed ? 2 : 1));
    bool isNegative = isLoss || skipOneOf(cell, minuses);
    cell.remove_prefix(!isNegative && cell.starts_with('+') ? 1 : 0);
    while (skipOneOf(cell, units)) {
    }
    isNegative = isNegative || skipOneOf(cell, minuses);

    std::string plain(cell.substr(0, leadingDigits(cell)));
    cell.remove_prefix(plain.size());
    const bool mayBeGrouped = !plain.empty() && plain.size() <= 3 && plain[0] != '0';
    for (std::string_view rest = cell; mayBeGrouped && skipOneOf(rest, groupMarks) && leadingDigits(rest) == 3;
         cell = rest) {
        plain += rest.substr(0, 3);
        rest.remove_prefix(3);
    }
    if (cell.starts_with(mark == DecimalMark::Point ? '.' : ',')) {
        plain += '.';
        cell.remove_prefix(1);
    }
    const std::size_t tail = std::min(cell.find_first_not_of("0123456789eE+-"), cell.size());
    plain += cell.substr(0, tail);
    cell.remove_prefix(tail);
    while (skipOneOf(cell, units)) {
    }
    const std::optional<double> value = cell.empty() && !plain.starts_with('-') ? plainNumber(plain) : std::nullopt;
    return value && isNegative ? -*value : value;
}

} // namespace

std::optional<double> numberIn(std::string_view cell, DecimalMark mark) {
    if (cell.ends_with(','))
        return std::nullopt;
    std::optional<double> value;
    if (mark == DecimalMark::Point) {
        value = plainNumber(cell);
    } else if (std::array<char, 32> copy{}; cell.size() <= copy.size() && cell.find('.') == std::string_view::npos) {
        std::ranges::replace_copy(cell, copy.begin(), ',', '.');
        value = plainNumber({copy.data(), cell.size()});
    }
    if (value)
        return value;
    return meansMissing(cell) ? std::optional<double>(NAN) : dressedNumber(cell, mark);
}

std::optional<double> numberPreferring(std::string_view cell, DecimalMark mark) {
    std::optional<double> value = numberIn(cell, mark);
    if (!value)
        value = yearIn(cell);
    return value ? value : numberIn(cell, mark == DecimalMark::Point ? DecimalMark::Comma : DecimalMark::Point);
}

std::string_view withoutZeroFraction(std::string_view text) {
    const std::size_t sign = text.starts_with('-') ? 1 : 0;
    const std::size_t mark = sign + leadingDigits(text.substr(sign));
    const bool hasOne = mark > sign && mark + 1 < text.size() && (text[mark] == '.' || text[mark] == ',') &&
                        text.find_first_not_of('0', mark + 1) == std::string_view::npos;
    return hasOne ? text.substr(0, mark) : text;
}

std::optional<double> yearIn(std::string_view cell) {
    constexpr std::size_t shortest = 8;
    if (cell.size() < shortest || leadingDigits(cell) == 0)
        return std::nullopt;
    static const QRegularExpression pattern(R"(^(?:(\d{4})[-/](\d\d?)[-/](\d\d?)|(\d\d?)\.(\d\d?)\.(\d{4})))"
                                            R"((?:[ T](\d\d?):(\d\d)(?::(\d\d(?:\.\d+)?))?(?:Z|[+-]\d\d:?\d\d)?)?$)");
    const QRegularExpressionMatch match = pattern.match(QString::fromUtf8(cell));
    const auto part = [&](int group, int otherwise) {
        return match.capturedView(match.hasCaptured(group) ? group : otherwise).toInt();
    };
    const QDate date(part(1, 6), part(2, 5), part(3, 4));
    if (!date.isValid())
        return std::nullopt;
    const double hours = part(7, 7) + part(8, 8) / 60.0 + match.capturedView(9).toDouble() / 3600;
    return date.year() + (date.dayOfYear() - 1 + hours / 24) / date.daysInYear();
}

} // namespace fuzzyscope
