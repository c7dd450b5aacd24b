#include "core/project/safetensors.h"

#include "core/base/bytes.h"

#include <bit>
#include <nlohmann/json.hpp>

namespace fuzzyscope {

namespace {

static_assert(std::endian::native == std::endian::little, "numbers are stored as they lie in memory");

Array readArray(const nlohmann::json& entry, std::span<const std::byte> data) {
    Array array{entry.at("shape").get<std::vector<std::int64_t>>(), {}};
    const auto [begin, end] = entry.at("data_offsets").get<std::pair<std::size_t, std::size_t>>();
    double size = sizeof(float); // A product of hostile sizes cannot wrap around in a double.
    for (const std::int64_t side : array.shape)
        size *= static_cast<double>(side);
    if (entry.at("dtype") != "F32" || begin > end || end > data.size() || size != static_cast<double>(end - begin))
        throw Error("a tensor does not fit its description");
    array.values = valuesIn<float>(data.subspan(begin, end - begin));
    return array;
}

} // namespace

std::vector<std::byte> toSafetensors(const Weights& weights) {
    nlohmann::json header = nlohmann::json::object();
    std::size_t end = 0;
    for (const auto& [name, array] : weights) {
        const std::size_t begin = std::exchange(end, end + std::span(array.values).size_bytes());
        header[name] = {{"dtype", "F32"}, {"shape", array.shape}, {"data_offsets", {begin, end}}};
    }
    std::string text = header.dump();
    text.resize((text.size() + 7) / 8 * 8, ' ');
    const std::uint64_t length = text.size();

    std::vector<std::byte> bytes(sizeof length + length + end);
    auto next = std::ranges::copy(std::as_bytes(std::span(&length, 1)), bytes.begin()).out;
    next = std::ranges::copy(bytesOf(text), next).out;
    for (const auto& [name, array] : weights)
        next = std::copy_n(bytesOf(array.values).data(), array.values.size() * sizeof(float), next);
    return bytes;
}

Weights fromSafetensors(std::span<const std::byte> bytes) {
    const std::uint64_t length =
        bytes.size() < sizeof length ? 0 : valuesIn<std::uint64_t>(bytes.first(sizeof length))[0];
    if (length == 0 || length > bytes.size() - sizeof length)
        throw Error("the tensors are cut short");
    const std::string_view text = charsOf(bytes.subspan(sizeof length, length));
    try {
        Weights weights;
        const nlohmann::json header = nlohmann::json::parse(text);
        for (const auto& [name, entry] : header.items())
            weights[name] = readArray(entry, bytes.subspan(sizeof length + length));
        return weights;
    } catch (const nlohmann::json::exception&) {
        throw Error("the tensors' header cannot be read");
    }
}

} // namespace fuzzyscope
