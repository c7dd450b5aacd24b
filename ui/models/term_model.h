#pragma once

#include "ui/models/scene.h"

#include <QAbstractItemModel>

namespace fuzzyscope {

/// The groups with their terms below them, and how many samples each has been given and has spread to. A tick shows
/// the term on the map, and editing a name renames it.
class TermModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column { NameColumn, GivenColumn, SpreadColumn, ColumnCount };

    explicit TermModel(Scene& scene, QObject* parent = nullptr);

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

    /// The terms that a row's tick stands for.
    std::vector<int> termsAt(const QModelIndex& index) const;
    /// The row's term, or noTerm.
    int termAt(const QModelIndex& index) const;
    /// The group that the row is, or is in.
    std::optional<int> groupAt(const QModelIndex& index) const;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    /// A top-level row: a group, or the samples without a class.
    struct Branch {
        std::vector<int> terms;
        std::optional<int> group;
    };

    void refresh();
    void announceCells();
    bool isGroup(const QModelIndex& index) const;

    Scene& m_scene;
    Vocabulary m_vocabulary;
    std::vector<Branch> m_branches;
    std::vector<int> m_given;
    std::vector<int> m_spread;
    int m_classless = 0;
};

} // namespace fuzzyscope
