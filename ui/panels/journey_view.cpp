#include "ui/panels/journey_view.h"

#include "ui/models/look.h"
#include "ui/plots/membership_plot.h"
#include <QMouseEvent>

namespace fuzzyscope {

JourneyView::JourneyView(const Scene& scene, int columns, QWidget* parent)
    : QWidget(parent), m_columns(columns), m_plot(new MembershipPlot(scene, this)) {
    setAccessibleName(tr("Pictures along the route"));
    setMinimumSize(270, 110);
    m_plot->setColumns(columns);
}

void JourneyView::setJourney(Journey journey) {
    m_journey = std::move(journey);
    m_plot->setMemberships(m_journey.memberships);
    placePlot();
    update();
}

void JourneyView::setStop(int stop) {
    m_stop = stop;
    m_plot->setMark(1.0 * stop / (picturesPerRoute - 1));
    update();
}

QRectF JourneyView::frameOf(int stop) const {
    const int lines = std::max((m_journey.pictures.count() + m_columns - 1) / m_columns, 1);
    const double pitch = 1.0 * width() / m_columns;
    const double lineHeight = std::min(pitch, 1.0 * (height() - m_plot->minimumHeight()) / lines);
    const auto [line, column] = std::div(stop, m_columns);
    return {column * pitch, line * lineHeight, pitch - 1, lineHeight - 1};
}

void JourneyView::placePlot() {
    const int top = static_cast<int>(frameOf(std::max(m_journey.pictures.count() - 1, 0)).bottom()) + 2;
    m_plot->setGeometry(rect().adjusted(m_stop ? std::min(height() - top, width() / 4) : 0, top, 0, 0));
}

void JourneyView::resizeEvent(QResizeEvent* /*event*/) {
    placePlot();
}

void JourneyView::mousePressEvent(QMouseEvent* event) {
    for (int stop = 0; stop < m_journey.pictures.count(); ++stop)
        if (frameOf(stop).contains(event->position()))
            Q_EMIT stopClicked(stop);
}

void JourneyView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    for (int stop = 0; stop < m_journey.pictures.count(); ++stop)
        drawPicture(painter, frameOf(stop), pictureOf(m_journey.pictures, stop));
    if (m_stop && *m_stop < m_journey.pictures.count()) {
        drawPicture(painter, QRect(0, m_plot->y(), m_plot->x(), m_plot->height()).adjusted(3, 3, -3, -3),
                    pictureOf(m_journey.pictures, *m_stop));
        painter.setPen(QPen(palette().highlight(), 2));
        painter.drawRect(frameOf(*m_stop).adjusted(1, 1, -1, -1));
    }
    Q_EMIT painted();
}

} // namespace fuzzyscope
