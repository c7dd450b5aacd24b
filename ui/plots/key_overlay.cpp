#include "ui/plots/key_overlay.h"

#include "ui/models/look.h"

namespace fuzzyscope {

KeyOverlay::KeyOverlay(Plot& plot, Scene& scene, const PointCloud& points)
    : Overlay(plot, scene, Layer::Main), m_points(points) {
    connect(&scene.strangeness(), &StrangenessWatch::progressed, this, [this] {
        if (m_scene.colouring().needsStrangeness())
            m_plot.redrawSoon();
    });
}

std::vector<KeyOverlay::Entry> KeyOverlay::entries() const {
    const Shading& shading = m_scene.shading();
    std::vector<Entry> all;
    if (m_scene.colouring().isByClass()) {
        const Vocabulary& vocabulary = m_scene.vocabulary();
        const std::vector<int> classes =
            m_scene.layers().terms ? std::vector<int>() : inReadingOrder(vocabulary, vocabulary.classes());
        for (const int term : std::span(classes).first(std::min(countOf(classes), 2 * schemeSize)))
            all.emplace_back(m_points.colourOf(Shading::shadeOf(term)), termName(vocabulary, term));
        return all;
    }
    for (const NamedColouring& named : colouringsOf(m_scene.project()))
        if (named.colouring == m_scene.colouring())
            all.emplace_back(QColor(), named.title);
    if (m_scene.colouring().needsStrangeness() && !m_scene.strangeness().latest())
        all.emplace_back(QColor(), m_scene.strangeness().excuse());
    for (int level = 0; level < std::min(countOf(shading.levels), 2 * schemeSize); ++level)
        all.emplace_back(m_points.colourOf(Shading::shadeOf(level)), shading.levels[level]);
    if (!shading.rest.isEmpty())
        all.emplace_back(m_points.colourOf(Shading::blank), shading.rest);
    return all;
}

void KeyOverlay::drawRamp(QPainter& painter, const QRectF& line) const {
    constexpr int steps = 32;
    QImage ramp(steps, 1, QImage::Format_RGB32);
    for (int step = 0; step < steps; ++step)
        ramp.setPixelColor(step, 0, rampColour((step + 0.5) / steps, m_plot.palette()));
    painter.drawImage(line.adjusted(0, 3, 0, -2), ramp);
    const Shading& shading = m_scene.shading();
    for (const auto& [value, side] : {std::pair(shading.low, Qt::AlignLeft), std::pair(shading.high, Qt::AlignRight)})
        painter.drawText(line.translated(0, line.height()), side,
                         QString::fromStdString(numberText(roundedFor(value, shading.high - shading.low, 2))));
}

void KeyOverlay::draw(QCPPainter* painter) {
    const std::vector<Entry> all = m_scene.map() == nullptr ? std::vector<Entry>() : entries();
    if (all.empty())
        return;
    const bool hasRamp = m_scene.shading().scale == Shading::Scale::Ramp && all.size() == 1;
    painter->setFont(m_plot.xAxis->tickLabelFont());
    const QFontMetricsF metrics(painter->font());
    double width = hasRamp ? 110 : 0;
    for (const auto& [colour, text] : all)
        width = std::max(width, metrics.horizontalAdvance(text) + (colour.isValid() ? 15 : 1));
    QRectF line(clipRect().left() + 10, clipRect().top() + 8, std::min(width, 240.0), metrics.height());

    QColor veil = m_plot.palette().color(QPalette::Base);
    veil.setAlpha(215);
    painter->fillRect(line.adjusted(-5, -3, 5, line.height() * (countOf(all) + (hasRamp ? 1 : -1)) + 3), veil);
    for (const auto& [colour, text] : all) {
        const QRectF words = line.adjusted(colour.isValid() ? 14 : 0, 0, 0, 0);
        painter->setPen(Qt::NoPen);
        painter->setBrush(colour);
        if (colour.isValid())
            painter->drawEllipse(QPointF(line.left() + 4, line.center().y()), 4, 4);
        painter->setPen(m_plot.palette().color(QPalette::Text));
        painter->drawText(words, Qt::AlignVCenter, metrics.elidedText(text, Qt::ElideMiddle, words.width()));
        line.translate(0, line.height());
    }
    if (hasRamp)
        drawRamp(*painter, line);
}

} // namespace fuzzyscope
