#include "ui/plots/territory_overlay.h"

#include "ui/models/look.h"

namespace fuzzyscope {

void TerritoryOverlay::draw(QCPPainter* painter) {
    // Under other colourings, the classes' colours would be misread.
    const MapLayers& layers = m_scene.layers();
    if (m_scene.map() == nullptr || !layers.territories || !layers.terms || !m_scene.colouring().isByClass())
        return;
    // A plain VAE's terms were never taught, so they win nothing.
    if (const Run* run = m_scene.project().currentRun();
        run != nullptr && m_scene.project().model->settled && run->options.knobs.gamma == 0 && !run->retuned)
        return;
    const TermLayer terms = m_scene.drawnMap()->terms.flattened();
    const Vocabulary& vocabulary = m_scene.vocabulary();
    const QColor base = m_plot.palette().color(QPalette::Base);
    std::vector<int> classes;
    std::vector<QRgb> tints;
    for (int term = 0; term < terms.count(); ++term) {
        if (const int heir = vocabulary.successorOf(term);
            heir != noTerm && terms.has(term) && vocabulary.terms[term].group == 0) {
            classes.push_back(term);
            tints.push_back((m_scene.isShown(heir) ? termColour(vocabulary, heir, m_plot.palette()) : base).rgb());
        }
    }
    if (classes.empty())
        return;

    // It is worked out coarsely and then scaled up, more coarsely the more classes there are.
    const QRect area = clipRect();
    const double step =
        std::max(isForFigure(*painter) ? 2.0 : 7.0, std::sqrt(1.0 * area.width() * area.height() * countOf(classes) /
                                                              (isForFigure(*painter) ? 2e7 : 2e5)));
    QImage image((QSizeF(area.size()) / step).toSize().expandedTo({1, 1}), QImage::Format_RGB32);
    const QRectF view = spotsInView();
    const QRgb ground = base.rgb();
    for (int row = 0; row < image.height(); ++row) {
        auto* const pixels = reinterpret_cast<QRgb*>(image.scanLine(row));
        const auto y = static_cast<float>(view.bottom() - view.height() * (row + 0.5) / image.height());
        for (int column = 0; column < image.width(); ++column) {
            const auto x = static_cast<float>(view.left() + view.width() * (column + 0.5) / image.width());
            std::pair nearest(HUGE_VALF, 0);
            float second = HUGE_VALF;
            for (int place = 0; place < countOf(classes); ++place) {
                const float dx = x - terms.centres(classes[place], 0);
                const float dy = y - terms.centres(classes[place], 1);
                const std::span<const float> shape = terms.shapes.row(classes[place]);
                const float first = shape[0] * dx + shape[1] * dy;
                const float squared = first * first + shape[3] * dy * shape[3] * dy;
                second = std::min(second, std::max(squared, nearest.first));
                nearest = squared < nearest.first ? std::pair(squared, place) : nearest;
            }
            const float radius = std::sqrt(nearest.first);
            const float strength =
                std::fmin((std::sqrt(second) - radius) / 0.5F, 1.0F) * (0.05F + 0.11F / (1 + 0.15F * nearest.first));
            const auto tinted = [&](int (*channel)(QRgb)) {
                return channel(ground) + static_cast<int>(strength * static_cast<float>(channel(tints[nearest.second]) -
                                                                                        channel(ground)));
            };
            pixels[column] = std::isfinite(strength) ? qRgb(tinted(qRed), tinted(qGreen), tinted(qBlue)) : ground;
        }
    }
    painter->setAntialiasing(false);
    painter->setRenderHint(QPainter::SmoothPixmapTransform);
    painter->drawImage(area, image);
}

} // namespace fuzzyscope
