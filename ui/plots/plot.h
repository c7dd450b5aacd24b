#pragma once

#include <qcustomplot.h>

namespace fuzzyscope {

/// A QCustomPlot in the application's colours, which fills its parent. Only this folder includes this header.
class Plot : public QCustomPlot {
public:
    explicit Plot(QWidget& parent);

    /// Joins with any other redraw that is due, and skips the work while the plot is hidden.
    void redrawSoon();

    /// Called before each redraw, when the size and the palette are known.
    std::function<void()> prepare;

protected:
    void changeEvent(QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void keepLinesFromThinning();
    void followPalette();
};

} // namespace fuzzyscope
