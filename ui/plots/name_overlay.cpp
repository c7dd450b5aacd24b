#include "ui/plots/name_overlay.h"

#include "ui/models/look.h"

#include <numeric>

namespace fuzzyscope {

QFont NameOverlay::fontOf(int term) const {
    QFont font = m_plot.font();
    font.setBold(m_scene.vocabulary().terms[term].group == 0);
    return font;
}

std::vector<NameOverlay::Badge> NameOverlay::badges(bool forFigure) const {
    const LatentMap* map = m_scene.drawnMap();
    std::vector<int> terms(map == nullptr || !m_scene.layers().terms ? 0 : map->terms.count());
    std::iota(terms.begin(), terms.end(), 0);
    std::erase_if(terms, [&](int term) { return !m_scene.isShown(term); });
    std::ranges::stable_sort(terms, {}, [&](int term) { return m_scene.vocabulary().terms[term].group; });

    const double widestName = terms.size() > 20 ? 70 : 130;
    std::vector<Badge> placed;
    for (const int term : terms) {
        const QPointF centre = toPixel(spotOf(map->terms.centres.row(term)));
        if (!std::isfinite(centre.x() + centre.y()) || !QRectF(clipRect()).contains(centre))
            continue;
        const QFontMetricsF metrics(fontOf(term));
        const QString text = metrics.elidedText(termName(m_scene.vocabulary(), term), Qt::ElideMiddle, widestName);
        const double height = metrics.height() + 5;
        QRectF box(0, 0, std::max(height, metrics.horizontalAdvance(text) + 11), height);
        box.moveCenter(centre);
        const auto isCovered = [&] {
            return std::ranges::any_of(placed, [&](const Badge& other) { return other.box.intersects(box); });
        };
        // A wide term's name can step aside, since it still lies well within its term.
        if (m_scene.vocabulary().terms[term].group != 0 && isCovered())
            box.translate(0, 1.5 * height);
        for (int step = 1; forFigure && step <= 4 && isCovered(); ++step)
            box.translate(0, (step % 2 == 0 ? step : -step) * (height + 1));
        if (!isCovered())
            placed.push_back({term, text, box});
    }
    return placed;
}

std::optional<int> NameOverlay::termAt(QPointF pixel, double reach) const {
    std::optional<int> found;
    double nearest = std::numeric_limits<double>::infinity();
    for (const Badge& badge : badges()) {
        const double gap = QLineF(badge.box.center(), pixel).length();
        if (gap < nearest && badge.box.adjusted(-reach, -reach, reach, reach).contains(pixel)) {
            nearest = gap;
            found = badge.term;
        }
    }
    return found;
}

void NameOverlay::draw(QCPPainter* painter) {
    const QPalette& palette = m_plot.palette();
    for (const auto& [term, text, box] : badges(isForFigure(*painter))) {

        const QColor colour = termColour(m_scene.vocabulary(), term, palette);
        const bool isClass = m_scene.vocabulary().terms[term].group == 0;
        painter->setPen(isClass ? QPen(palette.base(), 1.5) : termPen(m_scene.vocabulary(), term, palette, 1));
        painter->setBrush(isClass ? colour : palette.color(QPalette::Base));
        painter->drawRoundedRect(box, box.height() / 2, box.height() / 2);
        painter->setPen(isClass ? inkOn(colour) : palette.color(QPalette::Text));
        painter->setFont(fontOf(term));
        painter->drawText(box, Qt::AlignCenter, text);
    }
}

} // namespace fuzzyscope
