#pragma once

#include "ui/models/scene.h"
#include "ui/plots/curve_plot.h"

class QLabel;

namespace fuzzyscope {

/// The losses and the accuracy over the epochs, side by side.
class CurvesPanel : public QWidget {
    Q_OBJECT

public:
    explicit CurvesPanel(const Scene& scene, QWidget* parent = nullptr);

    /// Says which line is which.
    static QWidget* makeKey();

private:
    struct Chart {
        CurvePlot::Measure measure;
        QString unit;
        QLabel* latest;
        CurvePlot* plot;
    };

    void showNextChart();

    const Scene& m_scene;
    std::vector<Chart> m_charts;
    Curve m_curve;
    /// The charts are redrawn in turn, so that all five never hold up one frame of the map.
    std::size_t m_nextChart = 0;
    std::size_t m_outdated = 0;
};

} // namespace fuzzyscope
