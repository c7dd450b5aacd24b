#include "ui/models/term_model.h"

#include "core/workflow/term_edits.h"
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
    connect(&scene, &Scene::classesChanged, this, &TermModel::refresh);
    connect(&scene, &Scene::lookChanged, this, &TermModel::announceCells);
    refresh();
}

void TermModel::refresh() {
    const Vocabulary& vocabulary = m_scene.vocabulary();
    const std::vector<int>& given = m_scene.labels().classOf;
    // A reset would lose the view's place, so it is kept for when the rows change.
    const bool listsClassless = m_scene.labels().classlessCount() > 0;
    const bool rowsChange =
        vocabulary != m_vocabulary || listsClassless != (!m_branches.empty() && !m_branches.back().group);
    if (rowsChange)
        beginResetModel();
    m_given = m_scene.labels().memberCounts();
    m_spread.assign(m_given.size(), 0);
    m_classless = static_cast<int>(std::ranges::count(m_scene.bestClasses(), noTerm));
    for (int sample = 0; sample < countOf(given); ++sample)
        if (const int term = m_scene.spreadClassOf(sample); term != noTerm)
            ++m_spread[term];
    if (!rowsChange)
        return announceCells();
    m_vocabulary = vocabulary;
    m_branches.clear();
    for (int group = 0; group < countOf(vocabulary.groups); ++group)
        if (!vocabulary.groups[group].deleted)
            m_branches.push_back({inReadingOrder(vocabulary, vocabulary.termsOf(group)), group});
    if (listsClassless)
        m_branches.push_back({{noTerm}});
    endResetModel();
}

void TermModel::announceCells() {
    for (int row = 0; row < rowCount(); ++row) {
        const QModelIndex branch = index(row, NameColumn);
        Q_EMIT dataChanged(branch, branch.siblingAtColumn(SpreadColumn));
        if (const int count = rowCount(branch); count > 0)
            Q_EMIT dataChanged(index(0, NameColumn, branch), index(count - 1, SpreadColumn, branch));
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
    Qt::ItemFlags result = QAbstractItemModel::flags(index);
    result.setFlag(Qt::ItemIsUserCheckable, index.column() == NameColumn);
    return result.setFlag(Qt::ItemIsEditable, index.column() == NameColumn && groupAt(index));
}

bool TermModel::isGroup(const QModelIndex& index) const {
    return index.internalId() == topLevel && m_branches[index.row()].group;
}

int TermModel::termAt(const QModelIndex& index) const {
    return index.internalId() == topLevel ? noTerm : termsAt(index)[0];
}

std::optional<int> TermModel::groupAt(const QModelIndex& index) const {
    if (!index.isValid())
        return std::nullopt;
    return m_branches[index.internalId() == topLevel ? index.row() : index.internalId() - 1].group;
}

QVariant TermModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const {
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
    return role == Qt::DisplayRole ? QStringList{"", tr("given"), tr("spread")}.value(section) : QVariant();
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
    const bool isName = (role == Qt::DisplayRole || role == Qt::EditRole) && index.column() == NameColumn;
    if (isGroup(index))
        return isName ? QString::fromStdString(m_vocabulary.groups[groupAt(index).value_or(0)].name) : QVariant();

    const int term = terms[0];
    if (index.column() == NameColumn) {
        if (isName)
            return termNameOrNone(m_vocabulary, term);
        if (role == Qt::ToolTipRole)
            return plainTooltip(tr("%1\nUntick to hide it on the map, or right-click to change it.")
                                    .arg(termNameOrNone(m_vocabulary, term)));
        return role == Qt::DecorationRole ? swatch(m_vocabulary, term) : QVariant();
    }
    switch (role) {
    case Qt::DisplayRole:
        if (index.column() == GivenColumn)
            return term == noTerm ? QString() : QLocale().toString(m_given[term]);
        return term != noTerm && m_vocabulary.terms[term].group != 0
                   ? QString()
                   : QLocale().toString(term == noTerm ? m_classless : m_spread[term]);
    case Qt::TextAlignmentRole:
        return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
    case Qt::ForegroundRole:
        return index.column() == SpreadColumn ? quietColour(QGuiApplication::palette()) : QVariant();
    default:
        return {};
    }
}

bool TermModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (const std::optional<int> group = groupAt(index); group && role == Qt::EditRole) {
        const std::string name = value.toString().toStdString();
        if (value != data(index, role))
            m_scene.edit(isGroup(index) ? renameGroup(*group, name) : renameTerm(termAt(index), name));
        return true;
    }
    if (!index.isValid() || role != Qt::CheckStateRole)
        return false;
    m_scene.setShown(termsAt(index), value.toInt() != Qt::Unchecked);
    return true;
}

} // namespace fuzzyscope
