#pragma once

#include "ui/plots/curve_plot.h"
#include <QLabel>

namespace fuzzyscope {

/// Measures over the epochs, side by side.
class CurvesPanel : public QWidget {
    Q_OBJECT

public:
    struct Measure {
        QString name;
        QString meaning;
        /// What to say when others have points and it has none.
        QString whenEmpty;
        bool isPercent = false;
        /// Whether the figure above the held-out curve is its lowest, rather than its latest.
        bool showsLowest = false;
    };

    explicit CurvesPanel(const std::vector<Measure>& measures, QWidget* parent = nullptr);

    /// A pair for each measure, and the same or none for a rival run.
    void setCurves(std::vector<CurvePair> curves, std::vector<CurvePair> rivals = {});
    /// What the key of a figure calls the rival run. Empty if there is none.
    void setRivalName(const QString& name) { m_rivalName = name; }
    /// The same curves on paper, with their key beneath. The caller owns it.
    QWidget* makeFigure() const;
    /// Draws every chart that is still waiting for its turn.
    Q_INVOKABLE void settleNow();

    /// Says which line is which. `rival` names a rival run, if there is one.
    static QString keyText(const QString& rival = {}, const QPalette& palette = {});
    static QLabel* makeKey();

private:
    struct Chart {
        Measure measure;
        QLabel* latest;
        CurvePlot* plot;
    };

    void showNextChart();

    std::vector<Chart> m_charts;
    std::vector<CurvePair> m_curves;
    std::vector<CurvePair> m_rivals;
    QString m_rivalName;
    /// The charts are redrawn in turn, so that together they never hold up one frame of the map.
    std::size_t m_nextChart = 0;
    std::size_t m_outdated = 0;
};

} // namespace fuzzyscope
