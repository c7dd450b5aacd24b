#include "ui/models/run_model.h"

#include <QFont>

namespace fuzzyscope {

void RunModel::setTable(RunTable table) {
    if (table == m_table)
        return;
    beginResetModel();
    m_table = std::move(table);
    endResetModel();
}

int RunModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_table.rows.size());
}

int RunModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_table.headings.size());
}

QVariant RunModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>(Qt::AlignCenter);
    const auto& [id, cells] = m_table.rows[index.row()];
    if (role == Qt::FontRole && id == m_table.inUse) {
        QFont bold;
        bold.setBold(true);
        return bold;
    }
    if (role == idRole)
        return id;
    return role == Qt::DisplayRole ? cells[index.column()] : QVariant();
}

QVariant RunModel::headerData(int section, Qt::Orientation orientation, int role) const {
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_table.headings.value(section) : QVariant();
}

} // namespace fuzzyscope
