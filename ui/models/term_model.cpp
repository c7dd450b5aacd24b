#include "ui/models/term_model.h"

#include "ui/models/look.h"

#include <QGuiApplication>
#include <QPainter>

namespace fuzzyscope {
namespace {

// An index's internal id is its parent's row plus 1, so that 0 marks the top level.
constexpr quintptr topLevel = 0;

QPixmap swatch(const Vocabulary& vocabulary, int term) {
    const QPalette palette = QGuiApplication::palette();
    QPixmap pixmap(32, 32);
    pixmap.setDevicePixelRatio(2);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    if (term != noTerm && vocabulary.terms[term].group != 0) {
        painter.setPen(termPen(vocabulary, term, palette, 1));
    } else {
        painter.setPen(Qt::NoPen);
        painter.setBrush(term == noTerm ? unlabelledColour(palette) : termColour(vocabulary, term, palette));
    }
    painter.drawEllipse(QPointF(8, 8), 6, 6);
    return pixmap;
}

} // namespace

TermModel::TermModel(Scene& scene, QObject* parent) : QAbstractItemModel(parent), m_scene(scene) {
    connect(&scene, &Scene::labellingChanged, this, &TermModel::rebuild);
    connect(&scene, &Scene::shownChanged, this, &TermModel::announceTicks);
    rebuild();
}

void TermModel::rebuild() {
    beginResetModel();
    m_vocabulary = m_scene.vocabulary();
    m_members = m_scene.labels().memberCounts();
    m_classless = static_cast<int>(std::ranges::count(m_scene.labels().classOf, noTerm));
    m_branches.clear();
    for (int group = 0; group < countOf(m_vocabulary.groups); ++group)
        m_branches.push_back({m_vocabulary.termsOf(group)});
    if (m_classless > 0)
        m_branches.push_back({{noTerm}, false});
    endResetModel();
}

void TermModel::announceTicks() {
    for (int row = 0; row < rowCount(); ++row) {
        const QModelIndex branch = index(row, NameColumn);
        Q_EMIT dataChanged(branch, branch, {Qt::CheckStateRole});
        if (const int count = rowCount(branch); count > 0)
            Q_EMIT dataChanged(index(0, NameColumn, branch), index(count - 1, NameColumn, branch),
                               {Qt::CheckStateRole});
    }
}

QModelIndex TermModel::index(int row, int column, const QModelIndex& parent) const {
    if (!hasIndex(row, column, parent))
        return {};
    return createIndex(row, column, parent.isValid() ? static_cast<quintptr>(parent.row()) + 1 : topLevel);
}

QModelIndex TermModel::parent(const QModelIndex& child) const {
    if (child.internalId() == topLevel)
        return {};
    return createIndex(static_cast<int>(child.internalId()) - 1, NameColumn, topLevel);
}

int TermModel::rowCount(const QModelIndex& parent) const {
    if (!parent.isValid())
        return countOf(m_branches);
    return parent.column() == NameColumn && isGroup(parent) ? countOf(m_branches[parent.row()].terms) : 0;
}

int TermModel::columnCount(const QModelIndex& /*parent*/) const {
    return ColumnCount;
}

Qt::ItemFlags TermModel::flags(const QModelIndex& index) const {
    return QAbstractItemModel::flags(index) |
           (index.column() == NameColumn ? Qt::ItemIsUserCheckable : Qt::NoItemFlags);
}

bool TermModel::isGroup(const QModelIndex& index) const {
    return index.internalId() == topLevel && m_branches[index.row()].isGroup;
}

std::vector<int> TermModel::termsAt(const QModelIndex& index) const {
    if (index.internalId() == topLevel)
        return m_branches[index.row()].terms;
    return {m_branches[index.internalId() - 1].terms[index.row()]};
}

QVariant TermModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const std::vector<int> terms = termsAt(index);
    if (role == Qt::CheckStateRole && index.column() == NameColumn) {
        const auto shown = std::ranges::count_if(terms, [&](int term) { return m_scene.isShown(term); });
        if (shown == 0)
            return Qt::Unchecked;
        return shown == std::ssize(terms) ? Qt::Checked : Qt::PartiallyChecked;
    }
    if (isGroup(index)) {
        const bool isName = role == Qt::DisplayRole && index.column() == NameColumn;
        return isName ? QString::fromStdString(m_vocabulary.groups[index.row()].name) : QVariant();
    }

    const int term = terms[0];
    if (index.column() == NameColumn) {
        if (role == Qt::DisplayRole)
            return term == noTerm ? tr("no class") : termName(m_vocabulary, term);
        return role == Qt::DecorationRole ? swatch(m_vocabulary, term) : QVariant();
    }
    switch (role) {
    case Qt::DisplayRole:
        return QLocale().toString(term == noTerm ? m_classless : m_members[term]);
    case Qt::TextAlignmentRole:
        return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
    case Qt::ForegroundRole:
        return quietColour(QGuiApplication::palette());
    default:
        return {};
    }
}

bool TermModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (!index.isValid() || role != Qt::CheckStateRole)
        return false;
    m_scene.setShown(termsAt(index), value.toInt() != Qt::Unchecked);
    return true;
}

} // namespace fuzzyscope
