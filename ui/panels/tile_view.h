#pragma once

#include "ui/models/tile_model.h"

#include <QListView>

namespace fuzzyscope {

/// The grid of thumbnails. In a selection, the highlighted tiles are the ones that were dropped, and are crossed out.
class TileView : public QListView {
    Q_OBJECT

public:
    explicit TileView(TileModel& tiles, QWidget* parent = nullptr);

    /// Shown while there are no tiles.
    void setEmptyText(const QString& text);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_emptyText;
};

} // namespace fuzzyscope
