#pragma once

#include "ui/models/scene.h"

#include <QWidget>

class QPushButton;
class QTableView;

namespace fuzzyscope {

/// Lists the runs, and offers the model of any of them.
class RunsPanel : public QWidget {
    Q_OBJECT

public:
    explicit RunsPanel(const Scene& scene, QWidget* parent = nullptr);

    void setIdle(bool idle);

Q_SIGNALS:
    void chosen(std::int64_t run);

private:
    /// The selected run, or 0 if there is none or it cannot be chosen now.
    std::int64_t choosableRun() const;
    void updateButton();

    const Scene& m_scene;
    QTableView* m_table;
    QPushButton* m_use;
    bool m_idle = true;
};

} // namespace fuzzyscope
