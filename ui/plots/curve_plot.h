#pragma once

#include <QWidget>

#include <array>
#include <functional>

namespace fuzzyscope {

class Plot;

/// A measure against the epoch: on what is trained on, and on what is held out.
using CurvePair = std::array<QList<QPointF>, 2>;

/// One measure over the epochs, for training and for held-out samples.
class CurvePlot : public QWidget {
    Q_OBJECT

public:
    explicit CurvePlot(double ceiling, QWidget* parent = nullptr);

    void setCurves(const CurvePair& curves);
    int pointCount(bool heldOut) const;

    static QPen pen(bool heldOut, const QPalette& palette);

private:
    double m_ceiling;
    Plot* m_plot;
};

} // namespace fuzzyscope
