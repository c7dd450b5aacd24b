#pragma once

#include "core/project/model_store.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;

namespace fuzzyscope {

class AdvancedDialog;

/// The preset of the next run, and the knobs that also steer a run that is under way.
class SettingsPanel : public QWidget {
    Q_OBJECT

public:
    explicit SettingsPanel(QWidget* parent = nullptr);

    /// Shows what `request` would come to, after a run with the options `previous` if there are any.
    void setRequest(const TrainRequest& request, const TrainOptions* previous = nullptr);
    /// Shows the settings that go on as `run` did, or the defaults for null.
    void followRun(const Run* run);
    TrainRequest request() const;
    Architecture architecture() const;
    /// During a run, only the knobs can be changed.
    void setRunning(bool running);

    /// Empty for samples that have none.
    void setOrientationMatters(std::optional<bool> matters);

Q_SIGNALS:
    void orientationSet(bool matters);
    void knobsTurned(const fuzzyscope::Knobs& knobs);
    void architectureChanged();
    void followingSet(bool follows);

private:
    Knobs knobs() const;

    QComboBox* m_preset;
    QDoubleSpinBox* m_gamma;
    QDoubleSpinBox* m_beta;
    QDoubleSpinBox* m_learningRate;
    QCheckBox* m_orientation;
    QWidget* m_advancedButton;
    AdvancedDialog* m_advanced;
};

} // namespace fuzzyscope
