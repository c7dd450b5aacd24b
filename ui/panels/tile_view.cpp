#include "ui/panels/tile_view.h"

#include "ui/models/look.h"
#include "ui/panels/widgets.h"

#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace fuzzyscope {
namespace {

constexpr int tilePadding = 4;

class TilePainter : public QStyledItemDelegate {
public:
    TilePainter(const TileModel& tiles, QListView& view) : QStyledItemDelegate(&view), m_tiles(tiles), m_view(view) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override { return m_view.gridSize(); }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QPalette& palette = option.palette;
        const bool highlighted = option.state.testFlag(QStyle::State_Selected);
        const bool dropped = highlighted && m_tiles.shelf() == Shelf::Selection;
        const QColor accent = palette.color(QPalette::Active, QPalette::Highlight);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(accent, 2) : Qt::NoPen);
        painter->setBrush(highlighted && !dropped ? mix(palette.color(QPalette::Base), accent, 0.22F)
                                                  : Qt::transparent);
        painter->drawRoundedRect(option.rect.adjusted(1, 1, -1, -1), 4, 4);

        const int line = option.fontMetrics.height();
        const QRect inside = option.rect.adjusted(tilePadding, tilePadding, -tilePadding, -tilePadding / 2);
        const QRect picture = inside.adjusted(0, 0, 0, -2 * line - 4);
        const TileFace face = m_tiles.faceOf(index.row());
        painter->setOpacity(dropped ? 0.25 : 1);
        drawPicture(*painter, picture, m_tiles.pictureOf(index.row()));
        if (face.term != noTerm) {
            QRectF badge(0, 0,
                         std::clamp(option.fontMetrics.horizontalAdvance(face.badge) + 14, 2 * line,
                                    std::max(inside.width(), 2 * line)),
                         line);
            badge.moveCenter({QRectF(inside).center().x(), picture.bottom() + 4 + line / 2.0});
            drawBadge(*painter, badge, face.badge, termColour(m_tiles.vocabulary(), face.term, palette), face.isGiven,
                      palette);
        }
        painter->setOpacity(1);
        QFont small = option.font;
        small.setPointSizeF(0.88 * small.pointSizeF());
        painter->setFont(small);
        painter->setPen(quietColour(palette));
        painter->drawText(inside, Qt::AlignBottom | Qt::AlignHCenter,
                          painter->fontMetrics().elidedText(dropped ? TileView::tr("dropped") : face.caption,
                                                            Qt::ElideRight, inside.width()));
        if (dropped) {
            const QRect cross(picture.center() - QPoint(12, 12), QSize(24, 24));
            painter->setPen(QPen(palette.text(), 2.5));
            painter->drawLines(
                QList<QLine>{QLine(cross.topLeft(), cross.bottomRight()), QLine(cross.topRight(), cross.bottomLeft())});
        }
        painter->restore();
    }

private:
    const TileModel& m_tiles;
    const QListView& m_view;
};

} // namespace

TileView::TileView(TileModel& tiles, QWidget* parent) : QListView(parent) {
    setObjectName("tiles");
    setAccessibleName(tr("Samples"));
    setModel(&tiles);
    setItemDelegate(new TilePainter(tiles, *this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setEditTriggers(NoEditTriggers);
    setMinimumHeight(8 * fontMetrics().height());
}

void TileView::setEmptyText(const QString& text) {
    m_emptyText = text;
    viewport()->update();
}

void TileView::resizeEvent(QResizeEvent* event) {
    // The tiles grow until a page of three rows fills the view. QListView always keeps room for the scroll bar.
    const int line = fontMetrics().height();
    const QSize room = maximumViewportSize() - QSize(verticalScrollBar()->sizeHint().width() + 2, 2);
    const int width = room.width() / std::max(room.width() / (6 * line), 1);
    setGridSize({width, std::clamp(room.height() / 3, 5 * line, std::max(width + 2 * line + 4, 5 * line))});
    QListView::resizeEvent(event);
}

void TileView::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    if (model()->rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(quietColour(palette()));
    painter.drawText(viewport()->rect().adjusted(16, 8, -16, -8), Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
}

} // namespace fuzzyscope
