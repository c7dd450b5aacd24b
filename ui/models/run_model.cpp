#include "ui/models/run_model.h"

namespace fuzzyscope {
namespace {

QStringList headings() {
    return {RunModel::tr("Run"),    RunModel::tr("Model"),   RunModel::tr("Preset"),  RunModel::tr("Gamma"),
            RunModel::tr("Epochs"), RunModel::tr("Seconds"), RunModel::tr("Outcome"), RunModel::tr("Test accuracy")};
}

QStringList cellsOf(const Run& run) {
    return {QString::number(run.id),
            QString::number(run.model),
            QString::fromStdString(nameOf(run.options.preset)),
            QString::number(run.options.knobs.gamma) + (run.retuned ? RunModel::tr(", retuned") : QString()),
            QString::number(run.epochs, 'f', 1),
            QString::number(run.seconds, 'f', 1),
            QString::fromStdString(nameOf(run.outcome)),
            run.test && run.test->accuracy ? QString::number(100 * *run.test->accuracy, 'f', 2) + '%' : QString()};
}

} // namespace

RunModel::RunModel(const Scene& scene, QObject* parent) : QAbstractTableModel(parent) {
    connect(&scene, &Scene::modelChanged, this, [this, &scene] {
        std::vector<QStringList> rows;
        for (const Run& run : scene.project().runs)
            rows.insert(rows.begin(), cellsOf(run));
        if (rows == m_rows)
            return;
        beginResetModel();
        m_rows = std::move(rows);
        endResetModel();
    });
}

int RunModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : countOf(m_rows);
}

int RunModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : countOf(headings());
}

QVariant RunModel::data(const QModelIndex& index, int role) const {
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>(Qt::AlignCenter);
    return index.isValid() && role == Qt::DisplayRole ? m_rows[index.row()][index.column()] : QVariant();
}

QVariant RunModel::headerData(int section, Qt::Orientation orientation, int role) const {
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? headings().value(section) : QVariant();
}

} // namespace fuzzyscope
