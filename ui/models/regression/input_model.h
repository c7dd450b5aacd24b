#pragma once

#include "ui/models/regression/regression_scene.h"
#include <QAbstractTableModel>

namespace fuzzyscope {

/// The chosen row's inputs: a name, and a value that can be edited. An empty value is a missing one.
class InputModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// The categories that a text input can have.
    static constexpr int choicesRole = Qt::UserRole;

    explicit InputModel(RegressionScene& scene, QObject* parent = nullptr);

    /// The place in the table of the input in that row.
    int columnAt(int row) const { return m_columns[row]; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    RegressionScene& m_scene;
    std::vector<int> m_columns;
};

} // namespace fuzzyscope
