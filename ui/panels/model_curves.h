#pragma once

#include "ui/models/regression/regression_scene.h"
#include "ui/models/scene.h"
#include "ui/panels/curves_panel.h"

namespace fuzzyscope {

// Each makes a panel that follows its scene's model.
CurvesPanel* curvesOf(const Scene& scene, const Scene& rival);
CurvesPanel* curvesOf(const RegressionScene& scene);

/// What the key calls its run. Empty if it has none.
QString rivalName(const Scene& rival);

} // namespace fuzzyscope
