#include "ui/models/regression/regression_scene.h"

namespace fuzzyscope {

RegressionScene::RegressionScene(QObject* parent) : QObject(parent) {
    for (const Background* work : {&m_overviewWork, &m_rowWork})
        connect(work, &Background::failed, this, &RegressionScene::failed);
}

void RegressionScene::setProject(const std::optional<RegressionState>& project) {
    const RegressionState old = std::exchange(m_project, project.value_or(RegressionState()));
    const bool replaced = old.study != m_project.study;
    if (!replaced && old.model == m_project.model)
        return;
    if (replaced || !m_project.model) {
        m_overviewWork.cancel();
        m_rowWork.cancel();
        m_overview.reset();
        m_rowView.reset();
    }
    if (replaced) {
        m_input.reset();
        m_row = isOpen() ? study().partition.rowsFor(Partition::test)[0] : 0;
        m_values = isOpen() ? valuesOfRow(study().table, m_row) : RowValues();
        Q_EMIT projectReplaced();
        Q_EMIT valuesChanged();
    }
    if (!m_overview) {
        Q_EMIT overviewChanged();
        Q_EMIT rowViewChanged();
    }
    Q_EMIT modelChanged();
    updateOverview();
    updateRowView();
}

void RegressionScene::chooseInput(int column) {
    m_input = column;
    updateOverview();
}

void RegressionScene::chooseRow(int row) {
    m_row = row;
    m_values = valuesOfRow(study().table, row);
    Q_EMIT valuesChanged();
    updateRowView();
}

void RegressionScene::setValue(int column, double value) {
    m_values[column] = value;
    Q_EMIT valuesChanged();
    updateRowView();
}

bool RegressionScene::isEdited(int column) const {
    const double stored = study().table.columns[column].values[m_row];
    return m_values[column] != stored && !(std::isnan(stored) && std::isnan(m_values[column]));
}

bool RegressionScene::isEdited() const {
    return std::ranges::any_of(firstRows(countOf(m_values)), [&](int column) { return isEdited(column); });
}

void RegressionScene::updateOverview() {
    if (!m_project.model)
        return;
    m_overviewWork.request([this, study = m_project.study, model = m_project.model, input = m_input] {
        const auto overview = std::make_shared<Overview>(
            Overview{testPictureOf(*study, model->regressor), importancesOf(*study, model->regressor)});
        overview->along = drawsAlong(*study, model->regressor, input.value_or(overview->importances[0].column));
        return [this, overview] {
            m_overview = overview;
            Q_EMIT overviewChanged();
        };
    });
}

void RegressionScene::updateRowView() {
    if (!m_project.model)
        return;
    m_rowWork.request(
        [this, study = m_project.study, model = m_project.model, values = m_values, row = m_row, edited = isEdited()] {
            const auto view = std::make_shared<RowView>(RowView{rowPictureOf(*study, model->regressor, values)});
            if (edited)
                view->unedited = rowPictureOf(*study, model->regressor, valuesOfRow(study->table, row));
            return [this, view] {
                m_rowView = view;
                Q_EMIT rowViewChanged();
            };
        });
}

} // namespace fuzzyscope
