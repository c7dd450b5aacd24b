#include "ui/plots/name_overlay.h"

#include "ui/models/look.h"

namespace fuzzyscope {

QFont NameOverlay::fontOf(int term) const {
    QFont font = m_plot.font();
    font.setBold(m_scene.vocabulary().terms[term].group == 0);
    return font;
}

std::vector<NameOverlay::Badge> NameOverlay::badges() const {
    constexpr double widestName = 120;
    std::vector<Badge> all;
    const LatentMap* map = m_scene.map();
    for (int term = 0; map != nullptr && term < map->terms.count(); ++term) {
        if (!m_scene.isShown(term))
            continue;
        const QFontMetricsF metrics(fontOf(term));
        const QString text = metrics.elidedText(termName(m_scene.vocabulary(), term), Qt::ElideRight, widestName);
        const double height = metrics.height() + 5;
        QRectF box(0, 0, std::max(height, metrics.horizontalAdvance(text) + 11), height);
        box.moveCenter(toPixel(spotOf(map->terms.centres.row(term))));
        all.push_back({term, text, box});
    }
    std::ranges::stable_sort(all, std::greater{},
                             [&](const Badge& badge) { return m_scene.vocabulary().terms[badge.term].group; });
    return all;
}

std::optional<int> NameOverlay::termAt(QPointF pixel) const {
    std::optional<int> topmost;
    for (const Badge& badge : badges())
        if (badge.box.contains(pixel))
            topmost = badge.term;
    return topmost;
}

void NameOverlay::draw(QCPPainter* painter) {
    const QPalette& palette = m_plot.palette();
    for (const auto& [term, text, box] : badges()) {
        if (!box.intersects(clipRect()))
            continue;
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
