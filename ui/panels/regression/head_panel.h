#pragma once

#include "ui/models/regression/regression_scene.h"
#include <QScrollArea>

namespace fuzzyscope {

/// The generator's and the discriminator's fuzzy heads, as they are for the chosen row.
class HeadPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit HeadPanel(const RegressionScene& scene, QWidget* parent = nullptr);
};

} // namespace fuzzyscope
