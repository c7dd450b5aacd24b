#pragma once

#include "ui/models/scene.h"

#include <QWidget>

namespace fuzzyscope {

class Plot;

/// Memberships along a route. Each term that rises at all gets a line, with its name at its peak.
class MembershipPlot : public QWidget {
    Q_OBJECT

public:
    explicit MembershipPlot(const Scene& scene, QWidget* parent = nullptr);

    /// A row for each step, and a column for each term.
    void setMemberships(Matrix memberships);
    /// Each end of the plot stands under the middle of one of this many pictures.
    void setColumns(int columns) { m_columns = columns; }
    /// A line across, at this share of the way.
    void setMark(std::optional<double> share);

private:
    void rebuild();

    const Scene& m_scene;
    Plot* m_plot;
    Matrix m_memberships;
    int m_columns = 9;
    std::optional<double> m_mark;
};

} // namespace fuzzyscope
