#pragma once

#include "ui/plots/regression/chart.h"

namespace fuzzyscope {

/// One figure of a comparison: a mark for each seed, and their mean and spread.
class ComparisonChart : public Chart {
    Q_OBJECT

public:
    explicit ComparisonChart(RegressionScene& scene);

    /// A place in trialMeasures().
    void setMeasure(int measure);
    int measure() const { return m_measure; }

private:
    bool draw() override;

    int m_measure = 1;
};

} // namespace fuzzyscope
