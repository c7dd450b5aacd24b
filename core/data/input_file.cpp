#include "core/data/input_file.h"

#include "core/base/error.h"

#include <algorithm>
#include <cerrno>
#include <zlib.h>

namespace fuzzyscope {

InputFile::InputFile(std::filesystem::path path)
    : m_path(std::move(path)), m_file(gzopen(m_path.c_str(), "rb"), gzclose) {
    if (!m_file)
        throw Error("cannot open ", name(), ": ", std::generic_category().message(errno));
    gzbuffer(m_file.get(), 1U << 17U);
}

std::size_t InputFile::read(void* destination, std::size_t size) {
    const std::size_t count = gzfread(destination, 1, size, m_file.get());
    const int systemError = errno;
    int status = Z_OK;
    gzerror(m_file.get(), &status);
    if (status == Z_ERRNO)
        throw Error("cannot read ", name(), ": ", std::generic_category().message(systemError));
    if (status == Z_BUF_ERROR)
        throw Error(name(), " is truncated: its gzip stream ends too early");
    if (status != Z_OK)
        throw Error(name(), " is damaged: its gzip stream does not unpack");
    return count;
}

std::string InputFile::readUpTo(std::size_t size) {
    constexpr std::size_t blockSize = 1U << 20U;
    std::string bytes;
    while (bytes.size() < size) {
        const std::size_t start = bytes.size();
        const std::size_t wanted = std::min(blockSize, size - start);
        bytes.resize(start + wanted);
        bytes.resize(start + read(&bytes[start], wanted));
        if (bytes.size() < start + wanted)
            break;
    }
    return bytes;
}

} // namespace fuzzyscope
