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

    /// The `rival` is another run's, which is drawn beneath them.
    void setCurves(const CurvePair& curves, const CurvePair& rival = {});
    int pointCount(bool heldOut, bool ofRival = false) const;

    static QPen pen(bool heldOut, const QPalette& palette);
    static QColor rivalColour() { return {0x888888}; }

private:
    double m_ceiling;
    Plot* m_plot;
};

} // namespace fuzzyscope
