#pragma once

#include "ui/panels/tile_view.h"

namespace fuzzyscope {

/// A grid of samples in some order, whose highlighted tiles are the scene's selection.
class Gallery : public TileView {
    Q_OBJECT

public:
    explicit Gallery(Scene& scene, QWidget* parent = nullptr);

    /// Each with its score, or NaN, which its tile gives after the `measure`.
    void setSamples(const std::vector<std::pair<int, float>>& ranked, const QString& measure);
    const std::vector<Tile>& tiles() const { return m_tiles.tiles(); }

Q_SIGNALS:
    /// The user has highlighted just this one.
    void picked(int sample);

private:
    Gallery(Scene& scene, TileModel& tiles, QWidget* parent);

    void followSelection();
    std::vector<int> selectedWithoutTile() const;
    void selectSamples();

    Scene& m_scene;
    TileModel& m_tiles;
    bool m_isSelecting = false;
};

} // namespace fuzzyscope
