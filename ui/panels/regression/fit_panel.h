#pragma once

#include "ui/models/regression/regression_scene.h"
#include <QWidget>

namespace fuzzyscope {

/// How well the model fits, in four plots.
class FitPanel : public QWidget {
    Q_OBJECT

public:
    explicit FitPanel(RegressionScene& scene, QWidget* parent = nullptr);
};

} // namespace fuzzyscope
