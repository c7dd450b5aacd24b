#pragma once

#include "core/learning/options.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QSpinBox;

namespace fuzzyscope {

/// The options of the next run that few people need.
class AdvancedDialog : public QDialog {
    Q_OBJECT

public:
    explicit AdvancedDialog(QWidget* parent);

    /// The epochs and the distortion are those of `request`, where empty leaves them to the preset.
    void setOptions(const TrainOptions& options, const TrainRequest& request);
    TrainRequest request() const;
    Architecture architecture() const;

Q_SIGNALS:
    void architectureChanged();

private:
    QComboBox* m_network;
    QComboBox* m_loss;
    QComboBox* m_inference;
    QSpinBox* m_latent;
    QSpinBox* m_termDims;
    QSpinBox* m_epochs;
    QDoubleSpinBox* m_distortion;
    QCheckBox* m_twoPass;
    QCheckBox* m_spread;
    QSpinBox* m_seed;
    QSpinBox* m_threads;
    QComboBox* m_device;
};

} // namespace fuzzyscope
