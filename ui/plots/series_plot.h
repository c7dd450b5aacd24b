#pragma once

#include "core/workflow/article/experiments.h"
#include <QWidget>

namespace fuzzyscope {

/// An experiment's results as lines and dots, with a legend. A series without a name belongs to the one before it.
class SeriesPlot : public QWidget {
public:
    SeriesPlot(const Plotted& plotted, const QPalette& palette, QWidget* parent = nullptr);
};

} // namespace fuzzyscope
