#include "core/data/text_file.h"

#include "core/base/error.h"

#include <QString>
#include <algorithm>
#include <utility>

namespace fuzzyscope {

std::string TextFile::nextBlock() {
    constexpr std::size_t blockSize = 2U << 20U;
    constexpr std::size_t longestLine = 16U << 20U;
    while (!m_hasEnded) {
        const std::string bytes = m_file.readUpTo(blockSize);
        m_hasEnded = bytes.size() < blockSize;
        if (!m_decoder)
            m_decoder.emplace(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
        const QString text = (*m_decoder)(bytes);
        if (m_decoder->hasError() || text.contains(QChar::Null))
            throw Error(name(), " is not UTF-8 text; save it as CSV UTF-8");
        m_open.append(std::string_view(text.toUtf8()));
        if (m_hasEnded && !m_open.empty() && !m_open.ends_with('\n'))
            m_open += '\n';
        // A carriage return at the very end may be the first half of a pair.
        const std::size_t end = m_open.find_last_of("\r\n", m_open.size() - (m_open.ends_with('\r') ? 2 : 1)) + 1;
        if (m_open.size() - end > longestLine)
            throw Error(name(), " has a line of more than ", longestLine >> 20U, " MiB, which is the limit");
        if (end == 0)
            continue;
        std::string block = std::exchange(m_open, m_open.substr(end));
        block.resize(end);
        if (block.find('\r') == std::string::npos)
            return block;
        return QByteArray::fromStdString(block).replace("\r\n", "\n").replace('\r', '\n').toStdString();
    }
    return {};
}

std::string_view takeLine(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n') + 1);
    text.remove_prefix(line.size());
    return line;
}

bool looksLikeText(const std::filesystem::path& path) {
    const std::string start = InputFile(path).readUpTo(512);
    return !start.empty() && (QStringConverter::encodingForData(start) ||
                              std::ranges::none_of(start, [](char byte) { return byte >= 0 && byte < '\t'; }));
}

} // namespace fuzzyscope
