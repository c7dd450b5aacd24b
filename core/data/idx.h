#pragma once

#include "core/base/image_set.h"

#include <filesystem>
#include <optional>

namespace fuzzyscope {

inline constexpr std::size_t maxUnpackedBytes = std::size_t{8} << 30U;

/// The number of dimensions that the file's header gives, or nothing if it is not an IDX file.
std::optional<int> idxRank(const std::filesystem::path& path);

/// Reads images: rows, columns, and perhaps up to four channels before or after those. Values wider than a byte are
/// scaled from 0..1 or 0..255 if they roughly fill that, else from their own extremes. Images for an existing project
/// pass its range as `known`, so that one value means one brightness in both, and are refused if they do not fit it.
ImageSet readIdxImages(const std::filesystem::path& path, std::optional<ValueRange> known = {});

std::vector<std::int64_t> readIdxLabels(const std::filesystem::path& path);

} // namespace fuzzyscope
