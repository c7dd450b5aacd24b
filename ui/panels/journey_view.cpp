#include "ui/panels/journey_view.h"

#include "ui/models/look.h"
#include "ui/panels/widgets.h"
#include "ui/plots/membership_plot.h"

#include <QPainter>

namespace fuzzyscope {

JourneyView::JourneyView(const Scene& scene, QWidget* parent)
    : QWidget(parent), m_plot(new MembershipPlot(scene, this)) {
    setAccessibleName(tr("Pictures along the route"));
    setMinimumSize(picturesPerRoute * 30, 125);
}

void JourneyView::setJourney(Journey journey) {
    m_journey = std::move(journey);
    m_plot->setMemberships(m_journey.memberships);
    update();
}

void JourneyView::resizeEvent(QResizeEvent* /*event*/) {
    m_plot->setGeometry(
        rect().adjusted(0, std::min(width() / picturesPerRoute, height() - m_plot->minimumHeight()), 0, 0));
}

void JourneyView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    const double pitch = static_cast<double>(width()) / picturesPerRoute;
    for (int index = 0; index < m_journey.pictures.count(); ++index)
        drawPicture(painter, QRectF(index * pitch, 0, pitch - 1, m_plot->y() - 1),
                    pictureOf(m_journey.pictures, index));
}

} // namespace fuzzyscope
