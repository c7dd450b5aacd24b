#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <string>

struct gzFile_s;

namespace fuzzyscope {

/// Reads a file, plain or gzipped. Every failure is an Error that names the file.
class InputFile {
public:
    explicit InputFile(std::filesystem::path path);

    /// Returns fewer than `size` bytes only at the end of the file.
    std::size_t read(void* destination, std::size_t size);
    std::string readUpTo(std::size_t size);
    std::string name() const { return m_path.string(); }

private:
    std::filesystem::path m_path;
    std::unique_ptr<gzFile_s, int (*)(gzFile_s*)> m_file;
};

} // namespace fuzzyscope
