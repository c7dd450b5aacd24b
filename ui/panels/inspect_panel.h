#pragma once

#include "core/workflow/exploring/preview.h"
#include "ui/models/background.h"
#include "ui/models/scene.h"

#include <QWidget>

namespace fuzzyscope {

/// The sample or spot under the pointer: its picture, what the decoder makes of it, its memberships,
/// and the samples nearest to it, which a click selects.
class InspectPanel : public QWidget {
    Q_OBJECT

public:
    explicit InspectPanel(Scene& scene, QWidget* parent = nullptr);

    const std::optional<Inspection>& inspection() const { return m_inspection; }
    QSize sizeHint() const override;

    QRect frameOfNeighbour(int rank) const;

Q_SIGNALS:
    void inspectionChanged();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    /// Whether the samples have facts, which then take a line.
    bool hasFacts() const;
    QString caption(const Waypoint& place) const;
    void drawNeighbours(QPainter& painter, std::span<const int> neighbours) const;
    void drawMemberships(QPainter& painter, QRect area, std::vector<double> memberships) const;

    Scene& m_scene;
    std::optional<Inspection> m_inspection;
    QString m_failure;
    Background m_background;
};

} // namespace fuzzyscope
