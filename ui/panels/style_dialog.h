#pragma once

#include "ui/models/scene.h"
#include <QDialog>

namespace fuzzyscope {

/// A slider for each dimension of style, which is added all along one route.
class StyleDialog : public QDialog {
    Q_OBJECT

public:
    /// The scene must have a map.
    StyleDialog(Scene& scene, int slot, QWidget* parent);
};

} // namespace fuzzyscope
