#pragma once

#include "ui/plots/regression/chart.h"

namespace fuzzyscope {

/// The model's draws over the real rows, along one input.
class DrawsChart : public Chart {
    Q_OBJECT

public:
    explicit DrawsChart(RegressionScene& scene);

private:
    bool draw() override;
};

} // namespace fuzzyscope
