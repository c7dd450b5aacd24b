#pragma once

#include "ui/models/scene.h"
#include <QWidget>

class QLabel;
class QTableWidget;

namespace fuzzyscope {

/// Which of the Mamdani head's rules fired for the sample or spot under the pointer.
class RulesPanel : public QWidget {
    Q_OBJECT

public:
    explicit RulesPanel(const Scene& scene, QWidget* parent = nullptr);

    void showRulesFor(const std::optional<Inspection>& inspection);

private:
    const Scene& m_scene;
    QLabel* m_verdict;
    QTableWidget* m_table;
};

} // namespace fuzzyscope
