#pragma once

#include "ui/models/scene.h"
#include <QWidget>

namespace fuzzyscope {

/// The time slider, which replays how the map formed. Its right end is the present.
class ReplayBar : public QWidget {
    Q_OBJECT

public:
    explicit ReplayBar(Scene& scene, QWidget* parent = nullptr);
};

} // namespace fuzzyscope
