#pragma once

namespace fuzzyscope {

/// Under a dark theme, Qt 6.4 leaves placeholders black and empty tick boxes without an outline. Call this before
/// making a window.
void repairDarkThemes();

} // namespace fuzzyscope
