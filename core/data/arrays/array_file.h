#pragma once

#include "core/base/image_set.h"
#include "core/base/job.h"
#include "core/base/matrix.h"

#include <filesystem>
#include <optional>

namespace fuzzyscope {

struct ElementType {
    /// The letters are NumPy's.
    enum Kind : char { Unsigned = 'u', Signed = 'i', Float = 'f', Bool = 'b', Unicode = 'U', Bytes = 'S' };
    Kind kind = Unsigned;
    std::size_t size = 1;
    bool isBigEndian = false;

    bool isText() const { return kind == Unicode || kind == Bytes; }
    bool isByte() const { return kind == Unsigned && size == 1; }
    /// Whether decodeNumbers knows it.
    bool isNumber() const;
};

/// Returns fewer bytes than were asked for only at the end.
using ReadBytes = std::function<std::size_t(void* destination, std::size_t size)>;

/// An array of which only the header has been read. Its first dimension counts the samples.
struct ArrayFile {
    /// For messages.
    std::string name;
    ElementType type;
    std::vector<std::size_t> sizes;
    /// Starts reading the elements from the first.
    std::function<ReadBytes()> openBody;
    bool isNumpy = false;
    /// The first index changes fastest.
    bool isFortran = false;

    int rows() const { return static_cast<int>(sizes[0]); }
    std::size_t rowLength() const;
    /// Throws if it is empty or passes a limit. Nothing else may be asked of it before.
    void requireSize() const;
};

/// An IDX or .npy file, plain or gzipped, or nothing if it is neither.
std::optional<ArrayFile> openArray(const std::filesystem::path& path);
/// It reads `matrix` in place.
ArrayFile arrayOver(const Matrix& matrix, std::string name);

/// Gives `take` whole rows in their order, with the last index changing fastest. Memory grows only with what is really
/// there, so a header that lies costs none. Throws if the body is shorter or longer than the header says.
void forEachBlock(const ArrayFile& array, const Job& job,
                  const std::function<void(int firstRow, std::span<const std::uint8_t> bytes)>& take);
/// The first rows, up to about a million values.
Matrix headOf(const ArrayFile& array);

/// For float and double.
template <typename Number>
void decodeNumbers(const ElementType& type, std::span<const std::uint8_t> bytes, std::vector<Number>& numbers);

} // namespace fuzzyscope
