#pragma once

#include "core/workflow/regression/new_regression.h"
#include <QAbstractTableModel>
#include <memory>

namespace fuzzyscope {

/// A table's columns as the rows of a preview: what each holds, what becomes of it, and the ticks that change that.
class DesignModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Heading { Name, Category, FirstCells, Treatment, HeadingCount };

    using QAbstractTableModel::QAbstractTableModel;

    /// Starts afresh. The target is the last column of numbers.
    void setTable(std::shared_ptr<const Table> table);
    const Design& design() const { return m_design; }
    void changeDesign(const std::function<void(Design&)>& change);
    void setVerdicts(std::vector<ColumnVerdict> verdicts);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

Q_SIGNALS:
    /// The verdicts are outdated until they are set again.
    void designChanged();

private:
    QString textAt(const QModelIndex& index) const;
    /// Whether a chooser beside the table has settled the column's role.
    bool isSpokenFor(int column) const;

    std::shared_ptr<const Table> m_table;
    Design m_design;
    std::vector<ColumnVerdict> m_verdicts;
};

} // namespace fuzzyscope
