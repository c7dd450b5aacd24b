#include "ui/models/regression/design_model.h"

#include "ui/models/look.h"
#include <QFont>

namespace fuzzyscope {

void DesignModel::setTable(std::shared_ptr<const Table> table) {
    beginResetModel();
    m_table = std::move(table);
    m_design = {};
    m_verdicts.assign(m_table ? m_table->columns.size() : 0, {});
    for (int column = 0; column < countOf(m_verdicts); ++column)
        if (const auto [lowest, highest] = m_table->columns[column].extremes();
            !m_table->columns[column].isText && lowest < highest)
            m_design.columns.target = column;
    endResetModel();
}

void DesignModel::changeDesign(const std::function<void(Design&)>& change) {
    change(m_design);
    m_design.columns.leftOut.erase(m_design.columns.target);
    m_design.categories.erase(m_design.columns.target);
    Q_EMIT designChanged();
}

void DesignModel::setVerdicts(std::vector<ColumnVerdict> verdicts) {
    m_verdicts = std::move(verdicts);
    Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, HeadingCount - 1));
}

int DesignModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : countOf(m_verdicts);
}

int DesignModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : HeadingCount;
}

bool DesignModel::isSpokenFor(int column) const {
    return column == m_design.columns.target || column == m_design.columns.key || column == m_design.columns.group;
}

QString DesignModel::textAt(const QModelIndex& index) const {
    constexpr int shownCells = 6;
    constexpr int shownLetters = 120;
    const Column& column = m_table->columns[index.row()];
    const ColumnVerdict& verdict = m_verdicts[index.row()];
    if (index.column() == Name)
        return QString::fromStdString(column.name);
    if (index.column() == Treatment)
        return QString::fromStdString(nameOf(verdict.role) + (verdict.note.empty() ? "" : ": " + verdict.note));
    if (index.column() == Category)
        return column.isText ? tr("text") : QString();
    QStringList cells;
    for (const double value : std::span(column.values).first(std::min(shownCells, countOf(column.values))))
        cells << (std::isnan(value) ? tr("(missing)") : QString::fromStdString(column.text(value)).simplified());
    return cells.join("   ").left(shownLetters).replace(' ', QChar::Nbsp);
}

QVariant DesignModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const ColumnRole use = m_verdicts[index.row()].role;
    if (role == Qt::DisplayRole)
        return textAt(index);
    if (role == Qt::ToolTipRole)
        return plainTooltip(textAt(index));
    if (role == Qt::CheckStateRole && index.column() == Name)
        return use == ColumnRole::Input || use == ColumnRole::Target ? Qt::Checked : Qt::Unchecked;
    if (role == Qt::CheckStateRole && flags(index).testFlag(Qt::ItemIsUserCheckable))
        return m_design.categories.contains(index.row()) ? Qt::Checked : Qt::Unchecked;
    if (role != Qt::FontRole || use != ColumnRole::Target)
        return {};
    QFont bold;
    bold.setBold(true);
    return bold;
}

QVariant DesignModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::ToolTipRole && section == Category)
        return tr("Tick a column whose numbers are codes, such as those of regions.");
    return role == Qt::DisplayRole
               ? QStringList{tr("Use the column"), tr("Category"), tr("First rows"), tr("Treatment")}.value(section)
               : QVariant();
}

bool DesignModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::CheckStateRole || !flags(index).testFlag(Qt::ItemIsUserCheckable))
        return false;
    const bool isTicked = value.toInt() == Qt::Checked;
    const auto include = [&](std::set<int>& columns, bool isIn) {
        isIn ? void(columns.insert(index.row())) : void(columns.erase(index.row()));
    };
    changeDesign([&](Design& design) {
        if (index.column() == Category)
            return include(design.categories, isTicked);
        include(design.columns.kept, isTicked);
        include(design.columns.leftOut, !isTicked);
    });
    return true;
}

Qt::ItemFlags DesignModel::flags(const QModelIndex& index) const {
    const bool hasTick =
        index.isValid() && !isSpokenFor(index.row()) &&
        (index.column() == Name || (index.column() == Category && !m_table->columns[index.row()].isText));
    return QAbstractTableModel::flags(index) | (hasTick ? Qt::ItemIsUserCheckable : Qt::NoItemFlags);
}

} // namespace fuzzyscope
