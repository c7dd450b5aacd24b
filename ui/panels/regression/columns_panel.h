#pragma once

#include "ui/models/regression/regression_scene.h"
#include <QWidget>

namespace fuzzyscope {

/// What each column is for, and how it is treated.
class ColumnsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ColumnsPanel(const RegressionScene& scene, QWidget* parent = nullptr);
};

} // namespace fuzzyscope
