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
    explicit RunsPanel(const QString& hint = tr("Every run keeps its model. Select one to go back to it."),
                       const QString& action = tr("&Use this run"));

    void setRuns(RunTable runs);
    QTableView& table() const { return *m_table; }

    void setIdle(bool idle);

Q_SIGNALS:
    void chosen(std::int64_t run);

private:
    /// The selected run, or 0 if there is none or it cannot be chosen now.
    std::int64_t choosableRun() const;
    void updateButton();

    RunModel* m_model;
    QTableView* m_table;
    QPushButton* m_use;
    bool m_idle = true;
};

} // namespace fuzzyscope
