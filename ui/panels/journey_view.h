#pragma once

#include "core/workflow/preview.h"
#include "ui/models/scene.h"

#include <QWidget>

namespace fuzzyscope {

class MembershipPlot;

/// A strip of the pictures along a route, above a plot of the memberships there.
class JourneyView : public QWidget {
    Q_OBJECT

public:
    explicit JourneyView(const Scene& scene, QWidget* parent = nullptr);

    void setJourney(Journey journey);
    const Journey& journey() const { return m_journey; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    Journey m_journey;
    MembershipPlot* m_plot;
};

} // namespace fuzzyscope
