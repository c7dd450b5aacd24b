#pragma once

#include "ui/models/scene.h"

#include <QWidget>

namespace fuzzyscope {

/// The map with its view buttons, and a hint in its place until there is a model.
class MapPanel : public QWidget {
    Q_OBJECT

public:
    explicit MapPanel(Scene& scene, QWidget* parent = nullptr);
};

} // namespace fuzzyscope
