#pragma once

#include "core/workflow/scorecard.h"

#include <QWidget>

namespace fuzzyscope {

class Plot;

/// Accuracy against the number of answers. With nothing to score against, it shows how much each round changed.
class AccuracyPlot : public QWidget {
    Q_OBJECT

public:
    explicit AccuracyPlot(QWidget* parent = nullptr);

    /// The runs' test scores are drawn too.
    void setScores(const Scorecard& card, const ProjectState& project);
    /// The names of the series that are drawn.
    QStringList seriesNames() const;

private:
    Plot* m_plot;
};

} // namespace fuzzyscope
