#pragma once

#include "ui/models/confusion_model.h"
#include <QWidget>

class QLabel;
class QTableView;

namespace fuzzyscope {

/// The confusion matrix. Selecting cells selects their samples, and cells that hold selected samples are framed.
class ConfusionPanel : public QWidget {
    Q_OBJECT

public:
    explicit ConfusionPanel(Scene& scene, QWidget* parent = nullptr);

    /// The height at which every row is in view.
    int wholeHeight() const;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void recount();
    void selectSamples();

    Scene& m_scene;
    ConfusionModel* m_model;
    QLabel* m_summary;
    QTableView* m_table;
    bool m_isSelecting = false;
};

} // namespace fuzzyscope
