#pragma once

#include "ui/models/scene.h"

#include <QAbstractListModel>

namespace fuzzyscope {

/// What the grid of thumbnails lists.
enum class Shelf { Hints, Selection, Answers, Audit, Gallery };

/// A sample on the grid. Only a hint or a dispute has a reason.
struct Tile {
    int sample = 0;
    std::optional<Reason> reason;
    int rival = noTerm;
    /// What a gallery ranked it by.
    QString note;
};

/// What a tile says below its picture.
struct TileFace {
    /// The badge's term, or noTerm. Accepting the tile says yes to it.
    int term = noTerm;
    bool isGiven = false;
    QString badge;
    QString caption;
};

/// The samples on the grid, with what is given and guessed about each just now.
class TileModel : public QAbstractListModel {
    Q_OBJECT

public:
    explicit TileModel(const Scene& scene, QObject* parent = nullptr);

    void setTiles(Shelf shelf, std::vector<Tile> tiles);
    Shelf shelf() const { return m_shelf; }
    const std::vector<Tile>& tiles() const { return m_tiles; }
    TileFace faceOf(int row) const { return faceOf(m_tiles[row]); }
    TileFace faceOf(const Tile& tile) const;
    QImage pictureOf(int row) const;
    const Vocabulary& vocabulary() const { return m_scene.vocabulary(); }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    QString reasonText(const Tile& tile) const;

    const Scene& m_scene;
    Shelf m_shelf = Shelf::Hints;
    std::vector<Tile> m_tiles;
};

} // namespace fuzzyscope
