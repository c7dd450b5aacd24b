#include "ui/panels/gallery.h"

#include <QGuiApplication>
#include <QScopedValueRollback>

namespace fuzzyscope {

Gallery::Gallery(Scene& scene, QWidget* parent) : Gallery(scene, *new TileModel(scene), parent) {}

Gallery::Gallery(Scene& scene, TileModel& tiles, QWidget* parent)
    : TileView(tiles, parent), m_scene(scene), m_tiles(tiles) {
    tiles.setParent(this);
    setObjectName("gallery");
    setSelectionMode(ExtendedSelection);
    connect(&scene, &Scene::selectionChanged, this, &Gallery::followSelection);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &Gallery::selectSamples);
}

void Gallery::setSamples(const std::vector<std::pair<int, float>>& ranked, const QString& measure) {
    std::vector<Tile> tiles;
    tiles.reserve(ranked.size());
    for (const auto& [sample, score] : ranked)
        tiles.push_back(
            {.sample = sample,
             .note = std::isnan(score)
                         ? QString::fromStdString(m_scene.project().origin->catalogue.idOf(sample)).section('/', -1)
                         : measure.arg(score, 0, 'f', std::abs(score) < 100 ? 2 : 0)});
    // The same list again must not lose its place, or the highlighted tile.
    if (std::ranges::equal(tiles, m_tiles.tiles(),
                           [](const Tile& a, const Tile& b) { return a.sample == b.sample && a.note == b.note; }))
        return;
    m_tiles.setTiles(Shelf::Gallery, std::move(tiles));
    followSelection();
}

void Gallery::followSelection() {
    if (m_isSelecting)
        return;
    QItemSelection rows;
    for (int row = 0; row < m_tiles.rowCount(); ++row) {
        if (!std::ranges::binary_search(m_scene.selection(), tiles()[row].sample))
            continue;
        if (!rows.isEmpty() && rows.last().bottom() == row - 1)
            rows.last() = {rows.last().topLeft(), m_tiles.index(row)};
        else
            rows.append(QItemSelectionRange(m_tiles.index(row)));
    }
    const QScopedValueRollback notTheUsersDoing(m_isSelecting, true);
    selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
}

std::vector<int> Gallery::selectedWithoutTile() const {
    std::set<int> listed;
    for (const Tile& tile : tiles())
        listed.insert(tile.sample);
    std::vector<int> others;
    std::ranges::set_difference(m_scene.selection(), listed, std::back_inserter(others));
    return others;
}

void Gallery::selectSamples() {
    if (m_isSelecting)
        return;
    // Ctrl adds or drops one, so the selected samples that have no tile here stay.
    std::vector<int> samples =
        QGuiApplication::keyboardModifiers().testFlag(Qt::ControlModifier) ? selectedWithoutTile() : std::vector<int>();
    for (const QModelIndex& index : selectionModel()->selectedIndexes())
        samples.push_back(tiles()[index.row()].sample);
    std::ranges::sort(samples);
    const QScopedValueRollback selecting(m_isSelecting, true);
    m_scene.setSelection(samples, true);
    if (samples.size() == 1) {
        m_scene.setInspected(Waypoint::ofSample(samples[0]));
        Q_EMIT picked(samples[0]);
    }
}

} // namespace fuzzyscope
