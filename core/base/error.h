#pragma once

#include <cstdint>
#include <sstream>
#include <stdexcept>
#include <string>

namespace fuzzyscope {

/// Joins its arguments as a stream would print them.
template <typename... Parts>
std::string concat(const Parts&... parts) {
    std::ostringstream stream;
    (stream << ... << parts);
    return stream.str();
}

/// Such as "1 row" or "2 rows".
inline std::string counted(std::int64_t count, const std::string& noun) {
    return concat(count, ' ', noun, count == 1 ? "" : "s");
}

/// A failure that the user can act on. Its message is one line that names the cause.
class Error : public std::runtime_error {
public:
    template <typename... Parts>
    explicit Error(const Parts&... parts) : std::runtime_error(concat(parts...)) {}
};

/// The first line of any exception's message: LibTorch appends a stack trace to its own.
inline std::string firstLine(const std::exception& error) {
    const std::string message = error.what();
    return message.substr(0, message.find('\n'));
}

} // namespace fuzzyscope
