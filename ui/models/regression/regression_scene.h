#pragma once

#include "core/regression/insights.h"
#include "core/workflow/regression/regression_state.h"
#include "ui/models/background.h"

namespace fuzzyscope {

/// What the views of a regression project share: the project, the chosen row and input, and what its model says of
/// them. The last is worked out in the background, so it trails the model by a moment.
class RegressionScene : public QObject {
    Q_OBJECT

public:
    struct Overview {
        TestPicture test;
        std::vector<Importance> importances;
        DrawsAlong along;
    };

    struct RowView {
        RowPicture picture;
        /// Of the row as it is in the table, once a cell has been edited.
        std::optional<RowPicture> unedited;
    };

    explicit RegressionScene(QObject* parent = nullptr);

    /// Signals only what differs. Another project, or none, also resets the rest of the scene.
    void setProject(const std::optional<RegressionState>& project);
    bool isOpen() const { return m_project.study != nullptr; }
    const RegressionState& project() const { return m_project; }
    /// Only while a project is open.
    const Study& study() const { return *m_project.study; }
    QString columnName(int column) const { return QString::fromStdString(study().table.columns[column].name); }
    QString targetName() const { return QString::fromStdString(study().target().name); }

    /// Both are null while there is no model.
    const Overview* overview() const { return m_overview.get(); }
    const RowView* rowView() const { return m_rowView.get(); }

    /// The input that the draws are shown along. Until one is chosen, it is the one that matters most.
    void chooseInput(int column);

    int row() const { return m_row; }
    /// It also takes back any edits.
    void chooseRow(int row);
    const RowValues& values() const { return m_values; }
    void setValue(int column, double value);
    bool isEdited(int column) const;
    bool isEdited() const;

Q_SIGNALS:
    void projectReplaced();
    /// Also for a change in the runs or the comparison.
    void modelChanged();
    void overviewChanged();
    void valuesChanged();
    void rowViewChanged();
    void failed(const QString& cause);

private:
    void updateOverview();
    void updateRowView();

    RegressionState m_project;
    std::optional<int> m_input;
    int m_row = 0;
    RowValues m_values;
    std::shared_ptr<const Overview> m_overview;
    std::shared_ptr<const RowView> m_rowView;
    Background m_overviewWork;
    Background m_rowWork;
};

} // namespace fuzzyscope
