#include "ui/plots/plot.h"

#include "ui/models/look.h"

namespace fuzzyscope {

Plot::Plot(QWidget& parent) : QCustomPlot(&parent) {
    auto* fill = new QVBoxLayout(&parent);
    fill->setContentsMargins({});
    fill->addWidget(this);
    setFocusPolicy(Qt::NoFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    axisRect()->setMinimumMargins({4, 6, 10, 4});
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    for (QCPAxis* axis : {xAxis, yAxis}) {
        axis->setTickLabelFont(small);
        axis->setTickLabelPadding(3);
        axis->setPadding(3);
        axis->setSubTicks(false);
        axis->setTickLength(0, 0);
        axis->ticker()->setTickCount(4);
    }
    connect(this, &QCustomPlot::beforeReplot, this, [this] {
        if (prepare)
            prepare();
        if (bufferDevicePixelRatio() > 1)
            keepLinesFromThinning();
    });
    followPalette();
}

void Plot::redrawSoon() {
    if (isVisible())
        replot(rpQueuedReplot);
}

void Plot::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        followPalette();
        redrawSoon();
    }
    QCustomPlot::changeEvent(event);
}

void Plot::showEvent(QShowEvent* /*event*/) {
    replot(rpQueuedReplot);
}

/// QCustomPlot draws a line of width 1 one device pixel wide, which on a dense screen is half of that or less.
void Plot::keepLinesFromThinning() {
    for (int index = 0; index < plottableCount(); ++index) {
        if (QPen pen = plottable(index)->pen(); pen.widthF() == 1) {
            pen.setWidthF(1.01);
            plottable(index)->setPen(pen);
        }
    }
}

void Plot::followPalette() {
    setBackground(palette().base());
    const QPen faint(faintColour(palette()), 0);
    for (QCPAxis* axis : {xAxis, yAxis}) {
        axis->setBasePen(faint);
        axis->setTickPen(Qt::NoPen);
        axis->setTickLabelColor(quietColour(palette()));
        axis->grid()->setPen(faint);
        axis->grid()->setZeroLinePen(Qt::NoPen);
    }
}

} // namespace fuzzyscope
