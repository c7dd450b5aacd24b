#pragma once

#include "ui/models/scene.h"

#include <QDialog>

namespace fuzzyscope {

/// One sample's target and mask over every term, to see and to edit, beside its spread label and the model's output.
class LabelDialog : public QDialog {
    Q_OBJECT

public:
    LabelDialog(Scene& scene, int sample, QWidget* parent = nullptr);
};

} // namespace fuzzyscope
