#pragma once

#include "ui/plots/regression/chart.h"

namespace fuzzyscope {

/// Each test row as a point, which a click chooses.
class ErrorChart : public Chart {
    Q_OBJECT

public:
    enum class Kind { PredictedAgainstActual, Residuals };

    ErrorChart(RegressionScene& scene, Kind kind);

    /// Of a row of the test picture.
    QPoint pixelOf(int index) const;

private:
    bool draw() override;
    void chooseRowAt(QPointF pixel);
    void markChosenRow();

    Kind m_kind;
    /// Where the rows of the test picture are.
    QList<QPointF> m_points;
    std::vector<int> m_rows;
    QCPGraph* m_chosen = nullptr;
};

} // namespace fuzzyscope
