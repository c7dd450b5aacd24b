#pragma once

#include "core/exploring/plane.h"
#include "core/workflow/project_state.h"
#include "core/workflow/regression/regression_state.h"
#include "ui/models/run_model.h"

namespace fuzzyscope {

/// The latest first.
RunTable runTableOf(const ProjectState& project);
RunTable runTableOf(const RegressionState& project);

/// The winner first.
RunTable comparisonTableOf(const RegressionState& project);

/// Such as "Run 2: fast, gamma 0, test 98.59%".
QString captionOfRunInUse(const ProjectState& project, const Plane& plane);

} // namespace fuzzyscope
