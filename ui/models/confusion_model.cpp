#include "ui/models/confusion_model.h"

#include "ui/models/look.h"
#include <QLocale>

namespace fuzzyscope {

void ConfusionModel::recount() {
    const Vocabulary& vocabulary = m_scene.vocabulary();
    Confusion confusion(
        inReadingOrder(vocabulary, m_scene.map() == nullptr ? std::vector<int>() : vocabulary.classes()),
        m_scene.labels().classOf, m_scene.predictions());
    QStringList names;
    for (const int term : confusion.classes())
        names << termName(vocabulary, term);
    // While a model trains only the counts change, and the cursor must stay where it is.
    const bool isReshaped = names != m_names;
    if (isReshaped)
        beginResetModel();
    m_confusion = std::move(confusion);
    m_names = names;
    m_selected = m_confusion.countsAmong({});
    if (isReshaped)
        endResetModel();
    followSelection();
}

void ConfusionModel::followSelection() {
    m_selected = m_confusion.countsAmong(m_scene.selection());
    if (const int last = m_confusion.size() - 1; last >= 0)
        Q_EMIT dataChanged(index(0, 0), index(last, last));
}

QVariant ConfusionModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const int count = m_confusion.count(cellAt(index));
    const int selected = selectedIn(index);
    if (role == Qt::DisplayRole && count > 0)
        return selected > 0 && selected < count ? tr("%1/%2").arg(selected).arg(count) : QString::number(count);
    if (role == Qt::ToolTipRole || role == Qt::AccessibleDescriptionRole)
        return plainTooltip(tr("%1 labelled %2 and predicted %3; %4 of them selected")
                                .arg(QLocale().toString(count), m_names[index.row()], m_names[index.column()],
                                     QLocale().toString(selected)));
    return {};
}

QVariant ConfusionModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const {
    return role == Qt::DisplayRole ? m_names.value(section) : QVariant();
}

} // namespace fuzzyscope
