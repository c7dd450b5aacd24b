#pragma once

#include "ui/models/tile_model.h"

namespace fuzzyscope {

/// Whether the tile has had the answer that it is there for.
bool isDone(Shelf shelf, const Tile& tile, const Labelling& labelling);

/// No one looks through more, and a view takes long to lay out millions.
inline constexpr int mostTiles = 5000;

/// What lists the least typical of the selection. It may be called on any thread.
std::function<std::vector<Tile>()> selectionLister(const Scene& scene);
/// Every sample with an answer, the most disputed first.
std::vector<Tile> answerTiles(const Scene& scene);

/// The pages of hints, or of an audit. A page stays until it is done, so that nothing moves under the user's hands,
/// and an undo brings the one before it back.
class Pages {
public:
    explicit Pages(Shelf shelf) : m_shelf(shelf) {}

    std::vector<Tile> current() const { return m_pages.empty() ? std::vector<Tile>() : m_pages.back().tiles; }
    /// Follows the scene, and returns whether the page has turned.
    bool update(const Scene& scene);

private:
    struct Page {
        std::vector<Tile> tiles;
        std::int64_t revision = 0;
    };

    /// Empty while the hints are behind the answers.
    std::optional<std::vector<Tile>> nextTiles(const Scene& scene) const;

    Shelf m_shelf;
    std::vector<Page> m_pages;
};

} // namespace fuzzyscope
