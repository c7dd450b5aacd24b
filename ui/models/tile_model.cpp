#include "ui/models/tile_model.h"

#include "ui/models/look.h"

namespace fuzzyscope {
namespace {

/// The given label, apart from what a plain yes to the class says.
QStringList partialAnswers(const Vocabulary& vocabulary, const Labels& labels, int sample) {
    const int own = labels.classOf[sample];
    const std::vector<int> classes = vocabulary.classes();
    const bool isWhole = std::ranges::all_of(classes, [&](int term) { return labels.mask(sample, term) > 0; });
    QStringList parts;
    for (const int term : vocabulary.termsInUse()) {
        const float target = labels.target(sample, term);
        const int group = vocabulary.terms[term].group;
        const auto isYes = [&](int sibling) { return labels.target(sample, sibling) == 1; };
        if (labels.mask(sample, term) == 0 ||
            (own != noTerm && std::ranges::count(vocabulary.terms[own].implies, term) > 0))
            continue;
        const QString name = termName(vocabulary, term);
        if (target == 0 &&
            !(vocabulary.groups[group].exclusive && std::ranges::any_of(vocabulary.termsOf(group), isYes)))
            parts << TileModel::tr("not %1").arg(name);
        else if (target == 1 && !(term == own && isWhole))
            parts << (term == own ? TileModel::tr("only %1").arg(name) : name);
        else if (target > 0 && target < 1)
            parts << name + ": " + QString::number(target, 'g', 2);
    }
    return parts;
}

QString explain(Reason reason) {
    switch (reason) {
    case Reason::Typical:
        return TileModel::tr("It is typical of a region that no answer has reached.");
    case Reason::Doubtful:
        return TileModel::tr("It lies between two classes.");
    case Reason::LikelyError:
        return TileModel::tr("The last model disagrees with its spread label.");
    case Reason::Disputed:
        return TileModel::tr("The samples like it speak against its given label.");
    case Reason::Novel:
        return TileModel::tr("It is unlike anything that has an answer.");
    }
    return {};
}

} // namespace

TileModel::TileModel(const Scene& scene, QObject* parent) : QAbstractListModel(parent), m_scene(scene) {
    connect(&scene, &Scene::projectReplaced, this, [this] { setTiles(m_shelf, {}); });
    const auto refresh = [this] {
        if (!m_tiles.empty())
            Q_EMIT dataChanged(index(0), index(countOf(m_tiles) - 1));
    };
    connect(&scene, &Scene::classesChanged, this, refresh);
    connect(&scene.originals(), &Originals::arrived, this, refresh);
}

void TileModel::setTiles(Shelf shelf, std::vector<Tile> tiles) {
    beginResetModel();
    m_shelf = shelf;
    m_tiles = std::move(tiles);
    endResetModel();
}

QString TileModel::reasonText(const Tile& tile) const {
    if (!tile.reason)
        return {};
    const QString rival = termNameOrNone(vocabulary(), vocabulary().successorOf(tile.rival));
    switch (*tile.reason) {
    case Reason::Typical:
        return tr("unexplored");
    case Reason::Doubtful:
        return tile.rival == m_scene.bestClasses()[tile.sample] ? tr("doubtful") : tr("or %1?").arg(rival);
    case Reason::LikelyError:
        return tr("%1? (model)").arg(rival);
    case Reason::Disputed:
        return tr("%1? (disputed)").arg(rival);
    case Reason::Novel:
        return tr("unlike the rest");
    }
    return {};
}

TileFace TileModel::faceOf(const Tile& tile) const {
    const Labels& labels = m_scene.labels();
    if (m_shelf == Shelf::Audit) {
        const auto answer = labels.audited.find(tile.sample);
        if (answer == labels.audited.end())
            return {};
        return answer->second == noTerm
                   ? TileFace{.caption = tr("cannot tell")}
                   : TileFace{answer->second, true, termName(vocabulary(), answer->second), tr("audited")};
    }
    TileFace face{m_scene.bestClasses()[tile.sample], labels.classOf[tile.sample] != noTerm};
    if (face.term != noTerm)
        face.badge = termName(vocabulary(), face.term) + (face.isGiven ? "" : "?");
    const bool isDisputed = tile.reason == Reason::Disputed && face.isGiven && face.term != tile.rival;
    if (!tile.note.isEmpty())
        face.caption = tile.note;
    else if (const QStringList parts = partialAnswers(vocabulary(), labels, tile.sample); !parts.isEmpty())
        face.caption = parts.join(", ");
    else if (labels.skipped[tile.sample])
        face.caption = face.isGiven ? tr("confirmed") : tr("skipped");
    else if (face.isGiven)
        face.caption = isDisputed ? reasonText(tile) : tr("given");
    else
        face.caption = tile.reason || face.term == noTerm ? reasonText(tile) : tr("spread");
    return face;
}

QImage TileModel::pictureOf(int row) const {
    // An original fills its tile, which would hide how large the thing is.
    const SampleSet& samples = *m_scene.project().samples;
    return samples.sameness.sizeMatters ? fuzzyscope::pictureOf(samples, m_tiles[row].sample)
                                        : m_scene.originals().pictureOf(m_tiles[row].sample).image;
}

int TileModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : countOf(m_tiles);
}

QVariant TileModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole))
        return {};
    const Tile& tile = m_tiles[index.row()];
    const TileFace face = faceOf(index.row());
    QStringList parts{sampleName(m_scene.project().origin->catalogue, tile.sample), face.badge, face.caption};
    parts.removeAll("");
    if (role == Qt::DisplayRole)
        return parts.join(", ");
    const QString summary = parts.join(", ") + ". " + (tile.reason ? explain(*tile.reason) : "");
    return plainTooltip((QStringList(summary) + sampleFacts(m_scene.project(), tile.sample)).join('\n'));
}

} // namespace fuzzyscope
