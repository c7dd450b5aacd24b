#pragma once

#include "core/fuzzy/route.h"
#include "core/workflow/project_state.h"

class QWidget;

namespace fuzzyscope {

// These draw with the window's own views, and need no display. Each throws if the file cannot be written.

void saveMapFigure(const ProjectState& project, const std::vector<Route>& routes, const std::filesystem::path& file);
void saveRouteFigure(const ProjectState& project, const std::vector<Route>& routes, const std::filesystem::path& file);
void savePicture(QWidget& view, const std::filesystem::path& file);

} // namespace fuzzyscope
