#include "ui/models/regression/input_model.h"

#include "core/data/number_cell.h"
#include "ui/models/look.h"
#include <QFont>

namespace fuzzyscope {

InputModel::InputModel(RegressionScene& scene, QObject* parent) : QAbstractTableModel(parent), m_scene(scene) {
    connect(&scene, &RegressionScene::projectReplaced, this, [this] {
        beginResetModel();
        m_columns = m_scene.isOpen() ? m_scene.study().columnsFor(ColumnRole::Input) : std::vector<int>();
        endResetModel();
    });
    connect(&scene, &RegressionScene::valuesChanged, this, [this] {
        if (!m_columns.empty())
            Q_EMIT dataChanged(index(0, 0), index(countOf(m_columns) - 1, 1));
    });
}

int InputModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : countOf(m_columns);
}

int InputModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : 2;
}

QVariant InputModel::data(const QModelIndex& index, int role) const {
    // While the scene tells of a new project, the rows are still those of the old one.
    if (!index.isValid() || m_columns[index.row()] >= countOf(m_scene.values()))
        return {};
    const int place = m_columns[index.row()];
    const Column& column = m_scene.study().table.columns[place];
    const QString text =
        QString::fromStdString(index.column() == 0 ? column.name : column.text(m_scene.values()[place]));
    if (role == Qt::DisplayRole && text.isEmpty())
        return tr("(missing)");
    if (constexpr int longest = 12; role == Qt::DisplayRole)
        return index.column() == 1 && !column.isText && text.size() > longest
                   ? QString::number(m_scene.values()[place], 'g', longest - 4)
                   : text;
    if (role == Qt::EditRole)
        return text;
    if (role == Qt::ToolTipRole)
        return plainTooltip(
            m_scene.isEdited(place)
                ? tr("In the table: %1").arg(QString::fromStdString(column.text(column.values[m_scene.row()])))
                : text);
    if (role == Qt::FontRole && m_scene.isEdited(place)) {
        QFont bold;
        bold.setBold(true);
        return bold;
    }
    if (role != choicesRole || !column.isText)
        return {};
    QStringList choices;
    for (const std::string& level :
         std::span(column.levels).first(std::min(countOf(column.levels), 10 * mostCategories)))
        choices << QString::fromStdString(level);
    choices.sort(Qt::CaseInsensitive);
    return choices;
}

bool InputModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::EditRole || index.column() != 1)
        return false;
    const int place = m_columns[index.row()];
    const Column& column = m_scene.study().table.columns[place];
    const std::string text = value.toString().trimmed().toStdString();
    std::optional<double> read;
    if (!column.isText || text.empty())
        read = numberPreferring(text, DecimalMark::Point);
    else if (const auto level = std::ranges::find(column.levels, text); level != column.levels.end())
        read = level - column.levels.begin();
    if (read)
        m_scene.setValue(place, *read);
    else
        Q_EMIT m_scene.failed(
            tr("'%1' is not a value that %2 can have").arg(value.toString(), m_scene.columnName(place)));
    return read.has_value();
}

Qt::ItemFlags InputModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index) | (index.column() == 1 ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

} // namespace fuzzyscope
