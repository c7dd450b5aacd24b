#pragma once

#include <QAbstractTableModel>
#include <QMap>
#include <QStringList>

namespace fuzzyscope {

/// Rows of text, each of which stands for a run.
struct RunTable {
    QStringList headings;
    std::vector<std::pair<qlonglong, QStringList>> rows;
    qlonglong inUse = 0;
    /// What repeats each run.
    QMap<qlonglong, QString> commands;

    bool operator==(const RunTable&) const = default;
};

class RunModel : public QAbstractTableModel {
    Q_OBJECT

public:
    static constexpr int idRole = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    void setTable(RunTable table);
    const RunTable& table() const { return m_table; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    RunTable m_table;
};

} // namespace fuzzyscope
