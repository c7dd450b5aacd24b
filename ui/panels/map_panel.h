#pragma once

#include "ui/models/rival_run.h"
#include <QWidget>

namespace fuzzyscope {

/// The map between its controls and its time slider, and beside it that of a run that it is compared with.
class MapPanel : public QWidget {
    Q_OBJECT

public:
    MapPanel(Scene& scene, RivalRun& rival, QWidget* parent = nullptr);
};

} // namespace fuzzyscope
