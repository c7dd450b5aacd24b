#include "core/data/arrays/array_formats.h"

#include <QtEndian>
#include <map>

namespace fuzzyscope {

std::optional<ArrayFile> readIdxHeader(const ReadBytes& read, const std::string& name) {
    static const std::map<std::uint8_t, ElementType> types{
        {0x08, {ElementType::Unsigned, 1, true}}, {0x09, {ElementType::Signed, 1, true}},
        {0x0B, {ElementType::Signed, 2, true}},   {0x0C, {ElementType::Signed, 4, true}},
        {0x0D, {ElementType::Float, 4, true}},    {0x0E, {ElementType::Float, 8, true}}};
    std::array<std::uint8_t, 4> magic{};
    if (read(magic.data(), magic.size()) < magic.size() || magic[0] != 0 || magic[1] != 0 ||
        !types.contains(magic[2]) || magic[3] == 0)
        return std::nullopt;
    ArrayFile array{name, types.at(magic[2])};
    for (int axis = 0; axis < magic[3]; ++axis) {
        quint32_be size{};
        if (read(&size, sizeof size) < sizeof size)
            throw Error(name, " is truncated: it ends inside its header");
        array.sizes.push_back(size);
    }
    return array;
}

} // namespace fuzzyscope
