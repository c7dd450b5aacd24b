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

    /// With `epochs` empty, the preset chooses.
    void setOptions(const TrainOptions& options, std::optional<int> epochs);
    TrainRequest request() const;
    Architecture architecture() const;

Q_SIGNALS:
    void architectureChanged();

private:
    QComboBox* m_network;
    QComboBox* m_loss;
    QSpinBox* m_latent;
    QSpinBox* m_termDims;
    QSpinBox* m_epochs;
    QDoubleSpinBox* m_distortion;
    QCheckBox* m_twoPass;
    QSpinBox* m_seed;
    QSpinBox* m_threads;
    QComboBox* m_device;
};

} // namespace fuzzyscope
