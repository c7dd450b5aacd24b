#include "ui/panels/picture_sheet.h"

#include "ui/models/look.h"

namespace fuzzyscope {

void PictureSheet::setPictures(std::vector<Entry> pictures, const QString& whenEmpty) {
    m_pictures = std::move(pictures);
    m_whenEmpty = whenEmpty;
    setAccessibleDescription(whenEmpty);
    update();
}

void PictureSheet::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.setPen(quietColour(palette()));
    if (m_pictures.empty())
        return painter.drawText(rect().adjusted(16, 8, -16, -8), Qt::AlignCenter | Qt::TextWordWrap, m_whenEmpty);
    const int text = fontMetrics().height();
    const int lines = (countOf(m_pictures) + m_columns - 1) / m_columns;
    const double pitch = 1.0 * width() / m_columns;
    const double lineHeight = std::min(pitch + text, 1.0 * height() / lines);
    for (int index = 0; const auto& [picture, caption] : m_pictures) {
        const auto [line, column] = std::div(index++, m_columns);
        const QRectF cell(column * pitch, line * lineHeight, pitch, lineHeight);
        drawPicture(painter, cell.adjusted(2, 3, -2, -text - 1), picture);
        painter.drawText(cell, Qt::AlignBottom | Qt::AlignHCenter,
                         fontMetrics().elidedText(caption, Qt::ElideMiddle, static_cast<int>(pitch)));
    }
}

} // namespace fuzzyscope
