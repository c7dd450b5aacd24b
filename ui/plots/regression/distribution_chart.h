#pragma once

#include "ui/plots/regression/chart.h"

namespace fuzzyscope {

/// The predicted distribution of the chosen row's target.
class DistributionChart : public Chart {
    Q_OBJECT

public:
    explicit DistributionChart(RegressionScene& scene);

private:
    bool draw() override;
};

} // namespace fuzzyscope
