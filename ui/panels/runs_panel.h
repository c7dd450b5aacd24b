#pragma once

#include "ui/models/run_model.h"

#include <QWidget>

class QPushButton;
class QTableView;

namespace fuzzyscope {

/// Lists the runs, and offers the model of any of them.
class RunsPanel : public QWidget {
    Q_OBJECT

public:
    explicit RunsPanel(const QString& hint = tr("Every run keeps its model. Select one."),
                       const QString& action = tr("&Use this run"));

    void setRuns(RunTable runs);
    QTableView& table() const { return *m_table; }

    void setIdle(bool idle);
    /// Adds the button that asks for a comparison.
    void offerComparing();

Q_SIGNALS:
    void chosen(std::int64_t run);
    void compared(std::int64_t run);

private:
    /// 0 if there is none.
    qlonglong selectedRun() const;
    void updateButtons();

    RunModel* m_model;
    QTableView* m_table;
    QPushButton* m_use;
    QPushButton* m_copy;
    QPushButton* m_compare;
    bool m_idle = true;
};

} // namespace fuzzyscope
