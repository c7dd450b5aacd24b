#pragma once

#include "ui/models/regression/regression_scene.h"
#include <QWidget>

class QCPAxis;
class QCPGraph;

namespace fuzzyscope {

class Plot;

/// A plot of a regression scene, drawn anew whenever the signal that it follows comes, or the palette changes.
class Chart : public QWidget {
    Q_OBJECT

public:
    /// Over all of its graphs and bars.
    int pointCount() const;

protected:
    Chart(RegressionScene& scene, void (RegressionScene::*changed)(), const QString& name);

    /// Fills the emptied plot, and returns false if there is nothing to show yet.
    virtual bool draw() = 0;
    void redraw();
    void changeEvent(QEvent* event) override;
    void showEvent(QShowEvent* event) override;

    /// Blue for what the model says, and orange for what needs a look. Real rows are grey.
    QColor modelColour() const;
    QColor warningColour() const;
    QColor dataColour() const;

    enum class Mark { Dot, Cross, Ring };
    QCPGraph* addPoints(const QList<double>& x, const QList<double>& y, QColor colour, Mark mark,
                        const QString& name = {});
    /// Through two points, and beyond them.
    void addLine(QPointF from, QPointF through, const QPen& pen);
    /// Shows all that has been added, with a margin.
    void fitAxes();
    void setLabels(const QString& x, const QString& y);
    /// Names the places 0, 1, 2 and so on of an axis.
    void nameTicks(QCPAxis* axis, const QStringList& names, int mostPixels);

    RegressionScene& m_scene;
    Plot* m_plot;

private:
    bool m_isOutdated = true;
};

} // namespace fuzzyscope
