#pragma once

#include "ui/models/regression/regression_scene.h"
#include <QPushButton>
#include <QWidget>

namespace fuzzyscope {

class RunsPanel;

/// The latest comparison, as a table and a plot.
class ComparePanel : public QWidget {
    Q_OBJECT

public:
    explicit ComparePanel(RegressionScene& scene, QWidget* parent = nullptr);

    void setIdle(bool idle);

Q_SIGNALS:
    void compareWanted();
    void chosen(std::int64_t run);

private:
    RunsPanel* m_table;
    QPushButton* m_start = nullptr;
};

} // namespace fuzzyscope
