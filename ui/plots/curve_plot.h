#pragma once

#include "core/learning/curve.h"

#include <QWidget>

#include <functional>

namespace fuzzyscope {

class Plot;

/// One measure over the epochs, for training and for held-out samples.
class CurvePlot : public QWidget {
    Q_OBJECT

public:
    using Measure = std::function<std::optional<double>(const CurvePoint&)>;

    CurvePlot(Measure measure, double ceiling, QWidget* parent = nullptr);

    void setCurve(const Curve& curve);
    int pointCount(bool heldOut) const;

    static QPen pen(bool heldOut, const QPalette& palette);

private:
    Measure m_measure;
    double m_ceiling;
    Plot* m_plot;
};

} // namespace fuzzyscope
