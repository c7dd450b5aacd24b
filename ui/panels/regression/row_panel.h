#pragma once

#include "ui/models/regression/regression_scene.h"
#include <QWidget>

class QLabel;
class QSlider;
class QSpinBox;
class QTableView;
class QToolButton;

namespace fuzzyscope {

class InputModel;

/// One row: what the model predicts for it, and its inputs, which can be edited to see what changes.
class RowPanel : public QWidget {
    Q_OBJECT

public:
    explicit RowPanel(RegressionScene& scene, QWidget* parent = nullptr);

private:
    void showValues();
    void showForecast();
    /// Points the slider at the selected input.
    void aimSlider();
    /// -1 unless the selected input is a number.
    int slidingColumn() const;

    RegressionScene& m_scene;
    InputModel* m_inputs;
    QSpinBox* m_row;
    QLabel* m_use;
    QToolButton* m_reset;
    QLabel* m_forecast;
    QLabel* m_hint;
    QTableView* m_table;
    QSlider* m_slider;
    /// The values at the slider's ends.
    std::pair<double, double> m_reach;
};

} // namespace fuzzyscope
