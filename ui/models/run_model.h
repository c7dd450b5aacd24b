#pragma once

#include "ui/models/scene.h"

#include <QAbstractTableModel>

namespace fuzzyscope {

/// The project's runs, the latest first.
class RunModel : public QAbstractTableModel {
    Q_OBJECT

public:
    static constexpr int idRole = Qt::UserRole;

    explicit RunModel(const Scene& scene, QObject* parent = nullptr);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::vector<std::pair<qlonglong, QStringList>> m_rows;
};

} // namespace fuzzyscope
