#pragma once

#include "ui/plots/regression/chart.h"

namespace fuzzyscope {

/// The inputs that matter most. A click on one shows the draws along it.
class ImportanceChart : public Chart {
    Q_OBJECT

public:
    explicit ImportanceChart(RegressionScene& scene);

private:
    bool draw() override;
    void resizeEvent(QResizeEvent* event) override;
};

} // namespace fuzzyscope
