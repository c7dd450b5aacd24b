#pragma once

#include "ui/models/scene.h"
#include <QDialog>

namespace fuzzyscope {

/// Chooses the plane that the map shows, when the terms read more than two dimensions. The map follows at once.
class PlaneDialog : public QDialog {
    Q_OBJECT

public:
    /// The scene must have a map.
    PlaneDialog(Scene& scene, QWidget* parent);
};

} // namespace fuzzyscope
