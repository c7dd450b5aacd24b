#pragma once

#include "core/regression/regression_options.h"
#include <QWidget>

class QComboBox;
class QDialog;
class QSpinBox;

namespace fuzzyscope {

/// The settings of a regression's next run or comparison.
class FitSettingsPanel : public QWidget {
    Q_OBJECT

public:
    explicit FitSettingsPanel(QWidget* parent = nullptr);

    void setKind(const ModelKind& kind);
    ModelKind kind() const;
    RegressionRequest request() const;
    /// How often a comparison trains each model.
    int seeds() const;

Q_SIGNALS:
    void kindChanged();

private:
    QDialog* makeAdvancedDialog();

    QComboBox* m_preset;
    QComboBox* m_method;
    QComboBox* m_injection;
    QComboBox* m_appendix;
    std::array<QSpinBox*, 4> m_head{};
    QSpinBox* m_epochs;
    QSpinBox* m_seed;
    QSpinBox* m_seeds;
    QSpinBox* m_threads;
    QComboBox* m_device;
};

} // namespace fuzzyscope
