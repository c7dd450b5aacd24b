#pragma once

#include "core/data/input_file.h"

#include <QStringDecoder>
#include <optional>

namespace fuzzyscope {

/// Reads a text file in blocks of whole lines, as UTF-8 in which every line ends with a line feed.
class TextFile {
public:
    explicit TextFile(const std::filesystem::path& path) : m_file(path) {}

    /// Empty at the end of the file.
    std::string nextBlock();
    std::string name() const { return m_file.name(); }

private:
    InputFile m_file;
    std::optional<QStringDecoder> m_decoder;
    /// The start of a line whose end has not been read.
    std::string m_open;
    bool m_hasEnded = false;
};

/// Removes the first line from `text`, and returns it with its line feed.
std::string_view takeLine(std::string_view& text);

/// Whether the file starts as text does, whatever its name.
bool looksLikeText(const std::filesystem::path& path);

} // namespace fuzzyscope
