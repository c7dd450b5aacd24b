#pragma once

#include "ui/plots/regression/chart.h"

namespace fuzzyscope {

/// The share of the test rows that intervals hold, against the share that they promise.
class CoverageChart : public Chart {
    Q_OBJECT

public:
    explicit CoverageChart(RegressionScene& scene);

private:
    bool draw() override;
};

} // namespace fuzzyscope
