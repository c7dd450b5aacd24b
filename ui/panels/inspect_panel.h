#pragma once

#include "core/workflow/preview.h"
#include "ui/models/background.h"
#include "ui/models/scene.h"

#include <QWidget>

namespace fuzzyscope {

/// The sample or spot under the pointer: its picture, what the decoder makes of it, and its memberships.
class InspectPanel : public QWidget {
    Q_OBJECT

public:
    explicit InspectPanel(const Scene& scene, QWidget* parent = nullptr);

    const std::optional<Inspection>& inspection() const { return m_inspection; }
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    /// Whether the samples have facts, which then take a line.
    bool hasFacts() const;
    QString caption(const Waypoint& place) const;
    void drawMemberships(QPainter& painter, QRect area, std::vector<double> memberships) const;

    const Scene& m_scene;
    std::optional<Inspection> m_inspection;
    QString m_failure;
    Background m_background;
};

} // namespace fuzzyscope
