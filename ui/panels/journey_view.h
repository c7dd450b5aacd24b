#pragma once

#include "ui/models/scene.h"
#include <QWidget>

namespace fuzzyscope {

class MembershipPlot;

/// The pictures along a route, above a plot of the memberships there.
class JourneyView : public QWidget {
    Q_OBJECT

public:
    /// The pictures stand in lines of `columns`.
    JourneyView(const Scene& scene, int columns, QWidget* parent = nullptr);

    void setJourney(Journey journey);
    const Journey& journey() const { return m_journey; }
    /// The picture to frame, and to show large beside the plot.
    void setStop(int stop);

Q_SIGNALS:
    void stopClicked(int stop);
    void painted();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QRectF frameOf(int stop) const;
    void placePlot();

    int m_columns;
    Journey m_journey;
    std::optional<int> m_stop;
    MembershipPlot* m_plot;
};

} // namespace fuzzyscope
