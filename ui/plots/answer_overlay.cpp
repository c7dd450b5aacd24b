#include "ui/plots/answer_overlay.h"

#include "ui/models/look.h"

namespace fuzzyscope {

void AnswerOverlay::draw(QCPPainter* painter) {
    constexpr int mostMarked = 1500;
    const std::vector<int>& given = m_scene.labels().classOf;
    const int missing = m_scene.labels().classlessCount();
    if (m_scene.map() == nullptr || m_scene.colouring().kind > Colouring::Kind::Given || missing == 0 ||
        missing == std::ssize(given))
        return;
    const bool marksAnswers = std::ssize(given) - missing <= mostMarked;
    for (int sample = 0; marksAnswers && sample < countOf(given); ++sample)
        if (const std::optional<Spot> dot = given[sample] == noTerm ? std::nullopt : m_points.dotOf(sample))
            drawMark(*painter, toPixel(*dot), termColour(m_scene.vocabulary(), given[sample], m_plot.palette()));
    drawKey(*painter, marksAnswers);
}

void AnswerOverlay::drawMark(QPainter& painter, QPointF at, const QColor& colour) const {
    painter.fillRect(QRectF(at - QPointF(3, 3), QSizeF(7, 7)).toRect(), m_plot.palette().text());
    painter.fillRect(QRectF(at - QPointF(2, 2), QSizeF(5, 5)).toRect(), colour);
}

void AnswerOverlay::drawKey(QPainter& painter, bool marksAnswers) const {
    const QPalette& palette = m_plot.palette();
    const QColor example = termColour(m_scene.vocabulary(), m_scene.vocabulary().classes().at(0), palette);
    const QColor base = palette.color(QPalette::Base);
    std::vector<std::pair<QString, QColor>> entries{{tr("no class"), unlabelledColour(palette)}};
    if (m_scene.colouring().kind == Colouring::Kind::Labels)
        entries.emplace_back(tr("spread"), mix(example, base, spreadPaleness));
    entries.emplace_back(tr("given"), example);

    painter.setFont(m_plot.xAxis->tickLabelFont());
    const QFontMetricsF metrics(painter.font());
    QPointF at = clipRect().bottomRight() - QPointF(0, 8);
    for (const auto& [text, colour] : entries) {
        at.rx() -= metrics.horizontalAdvance(text) + 8;
        painter.setPen(quietColour(palette));
        painter.drawText(at, text);
        const QPointF mark = at - QPointF(8, metrics.ascent() / 3);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        if (marksAnswers && text == entries.back().first)
            drawMark(painter, mark, colour);
        else
            painter.drawEllipse(mark, 3.5, 3.5);
        at.rx() -= 16;
    }
}

} // namespace fuzzyscope
