#include "ui/plots/figure_file.h"

#include "core/base/error.h"
#include "core/workflow/output_file.h"
#include "ui/plots/plot.h"
#include <QPdfWriter>

namespace fuzzyscope {
namespace {

constexpr const char* titleProperty = "figureTitle";
constexpr int dotsPerInch = 300;
/// What a pixel of the window is taken for, whatever the screen.
constexpr double pixelsPerInch = 100;
constexpr int paperEdge = 6;

QString endingOf(const std::filesystem::path& file) {
    return QString::fromStdString(file.extension().string()).toLower();
}

bool isControl(const QWidget& widget) {
    return widget.inherits("QAbstractButton") || widget.inherits("QAbstractSlider") ||
           widget.inherits("QSplitterHandle");
}

/// A plot on screen is only a copy of its pixels, so each is asked to draw itself.
void paintTree(QCPPainter& painter, QWidget& view) {
    std::vector<QWidget*> due{&view};
    while (!due.empty()) {
        QWidget& widget = *due.back();
        due.pop_back();
        painter.save();
        painter.translate(widget.mapTo(&view, QPoint()));
        if (auto* plot = qobject_cast<QCustomPlot*>(&widget)) {
            plot->replot(QCustomPlot::rpQueuedRefresh);
            plot->toPainter(&painter);
        } else if (const auto* box = qobject_cast<QComboBox*>(&widget)) {
            painter.setFont(box->font());
            painter.setPen(Qt::black);
            painter.drawText(box->rect(), Qt::AlignVCenter, box->currentText());
        } else {
            widget.render(&painter, {}, {}, {});
        }
        painter.restore();
        const QList<QWidget*> children = widget.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
        std::copy_if(children.rbegin(), children.rend(), std::back_inserter(due), [&](const QWidget* child) {
            return child->isVisible() && !child->isWindow() && !isControl(*child);
        });
    }
}

void paintOn(QPaintDevice& device, QWidget& view, bool isVector) {
    QCPPainter painter(&device);
    painter.setMode(QCPPainter::pmVectorized, isVector);
    painter.setMode(QCPPainter::pmNonCosmetic);
    painter.setRenderHint(QPainter::LosslessImageRendering);
    const double scale = 1.0 * device.width() / (view.width() + 2 * paperEdge);
    painter.scale(scale, scale);
    painter.translate(paperEdge, paperEdge);
    paintTree(painter, view);
}

QByteArray encoded(QWidget& view, bool asPdf) {
    const QSizeF inches = QSizeF(view.size() + QSize(2 * paperEdge, 2 * paperEdge)) / pixelsPerInch;
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    if (asPdf) {
        QPdfWriter writer(&bytes);
        writer.setCreator("FuzzyScope");
        // Fonts are sized for the device, so it must have the screen's resolution. Images keep their own.
        writer.setResolution(view.logicalDpiX());
        writer.setPageLayout(
            {QPageSize(inches * pixelsPerInch / view.logicalDpiX(), QPageSize::Inch, {}, QPageSize::ExactMatch),
             QPageLayout::Portrait,
             {}});
        paintOn(writer, view, true);
    } else {
        QImage image((inches * dotsPerInch).toSize(), QImage::Format_RGB32);
        image.fill(Qt::white);
        paintOn(image, view, false);
        const auto perMetre = static_cast<int>(dotsPerInch / 0.0254);
        image.setDotsPerMeterX(perMetre);
        image.setDotsPerMeterY(perMetre);
        image.save(&bytes, "png");
    }
    return bytes.data();
}

} // namespace

QPalette paperPalette() {
    return {Qt::black, Qt::white, Qt::white, Qt::gray, Qt::lightGray, Qt::black, Qt::white, Qt::white, Qt::white};
}

void requireFigureEnding(const std::filesystem::path& file) {
    if (endingOf(file) != ".png" && endingOf(file) != ".pdf")
        throw Error("a figure's name must end in .png or .pdf, and ", file.string(), " does not");
}

void saveFigure(QWidget& view, const std::filesystem::path& file) {
    requireFigureEnding(file);
    const QPalette own = view.testAttribute(Qt::WA_SetPalette) ? view.palette() : QPalette();
    const auto restore = qScopeGuard([&] { view.setPalette(own); });
    view.setPalette(paperPalette());
    if (view.isWindow() && !view.isVisible()) {
        view.setAttribute(Qt::WA_DontShowOnScreen);
        view.resize(view.sizeHint());
        view.show();
    }
    // Views that glide or draw in turns are brought up to date.
    for (QWidget* widget : view.findChildren<QWidget*>() + QList{&view})
        if (widget->metaObject()->indexOfMethod("settleNow()") >= 0)
            QMetaObject::invokeMethod(widget, "settleNow");
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);

    const QByteArray bytes = encoded(view, endingOf(file) == ".pdf");
    saveText(file, {}, [&](std::ostream& out) { out.write(bytes.data(), bytes.size()); });
}

void offerAsFigure(QWidget& view, const QString& title) {
    view.setProperty(titleProperty, title);
}

QList<std::pair<QWidget*, QString>> figuresInView(const QWidget& frame) {
    QList<std::pair<QWidget*, QString>> figures;
    for (QWidget* view : frame.findChildren<QWidget*>())
        if (const QVariant title = view->property(titleProperty);
            title.isValid() && view->isVisible() && !view->size().isEmpty())
            figures.emplaceBack(view, title.toString());
    return figures;
}

} // namespace fuzzyscope
