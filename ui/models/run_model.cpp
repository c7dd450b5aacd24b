#include "ui/models/run_model.h"

#include <QLocale>

namespace fuzzyscope {
namespace {

QStringList headings() {
    return {RunModel::tr("Run"),     RunModel::tr("From run"), RunModel::tr("Preset"), RunModel::tr("Gamma"),
            RunModel::tr("Given"),   RunModel::tr("Spread"),   RunModel::tr("Epochs"), RunModel::tr("Seconds"),
            RunModel::tr("Outcome"), RunModel::tr("Test")};
}

QStringList cellsOf(const Run& run, bool inUse) {
    return {(inUse ? RunModel::tr("%1, in use") : "%1").arg(run.id),
            run.parent == 0 ? QString() : QString::number(run.parent),
            QString::fromStdString(nameOf(run.options.preset)),
            QString::number(run.options.knobs.gamma) + (run.retuned ? RunModel::tr(", retuned") : QString()),
            QLocale().toString(run.labelled),
            QLocale().toString(run.guessed),
            QString::number(run.epochs, 'f', 1),
            QString::number(run.seconds, 'f', 1),
            run.options.background ? RunModel::tr("background") : QString::fromStdString(nameOf(run.outcome)),
            run.test && run.test->accuracy ? QString::number(100 * *run.test->accuracy, 'f', 2) + '%' : QString()};
}

} // namespace

RunModel::RunModel(const Scene& scene, QObject* parent) : QAbstractTableModel(parent) {
    connect(&scene, &Scene::modelChanged, this, [this, &scene] {
        decltype(m_rows) rows;
        for (const Run& run : scene.project().runs)
            rows.emplace(rows.begin(), run.id, cellsOf(run, run.id == scene.project().runInUse));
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
    if (!index.isValid())
        return {};
    const auto& [id, cells] = m_rows[index.row()];
    if (role == idRole)
        return id;
    return role == Qt::DisplayRole ? cells[index.column()] : QVariant();
}

QVariant RunModel::headerData(int section, Qt::Orientation orientation, int role) const {
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? headings().value(section) : QVariant();
}

} // namespace fuzzyscope
