#pragma once

namespace fuzzyscope {

/// What dragging on the map does.
enum class MapTool { Pan, Lasso, Box, Draw, Pin };

} // namespace fuzzyscope
