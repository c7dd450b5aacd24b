#pragma once

#include "core/exploring/confusion.h"
#include "ui/models/scene.h"
#include <QAbstractTableModel>

namespace fuzzyscope {

/// A scene's given classes against its predictions. A cell that holds selected samples says how many.
class ConfusionModel : public QAbstractTableModel {
    Q_OBJECT

public:
    explicit ConfusionModel(const Scene& scene, QObject* parent = nullptr)
        : QAbstractTableModel(parent), m_scene(scene) {}

    void recount();
    void followSelection();
    const Confusion& confusion() const { return m_confusion; }
    int cellAt(const QModelIndex& index) const { return index.row() * m_confusion.size() + index.column(); }
    int selectedIn(const QModelIndex& index) const { return m_selected[cellAt(index)]; }

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_confusion.size(); }
    int columnCount(const QModelIndex& parent = {}) const override { return rowCount(parent); }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    const Scene& m_scene;
    Confusion m_confusion;
    QStringList m_names;
    std::vector<int> m_selected;
};

} // namespace fuzzyscope
